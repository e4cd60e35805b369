// The text at the top of an NRRD file, or the whole of an NHDR file.
#pragma once

#include <cstdint>
#include <map>

#include "base/files.hpp"

namespace voxlab {

struct NrrdHeader {
    std::map<std::string, std::string> fields;  ///< Names in lower case without spaces: "datafile".
    std::vector<std::string> listed_files;      ///< The lines after `data file: LIST`.
    std::uint64_t length = 0;                   ///< In bytes: attached data starts here.

    bool has(const std::string& name) const { return fields.contains(name); }

    /// A field's text; it is an error if there is none.
    const std::string& operator[](const std::string& name) const;

    /// The names of the detached data files, in order; none if the data is attached.
    std::vector<std::string> data_files() const;
};

NrrdHeader read_nrrd_header(const Path& path);

}  // namespace voxlab

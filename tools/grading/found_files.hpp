// Everything that lies in a folder or an archive of submissions, before anyone knows whose it is.
#pragma once

#include <optional>

#include "checker/lab.hpp"

namespace voxlab {

/// A file or a folder. An archive counts as a folder.
struct Found {
    std::vector<std::string> path;
    std::optional<std::string> bytes;  ///< Only for a file that could be read.
    std::string problem;               ///< Why it could not.
};

/// Links are never followed. Hidden files, build folders and unchanged files of the course, which
/// come along when a student zips the whole of it, are left out.
std::vector<Found> find_files(const Lab& lab, const Path& place);

/// The one of the lab's files, or the write-up, that a file of this name is a copy of: as
/// `1_Sides (1).cpp`, `1_sides-2.cpp.txt` and `ada_1_sides.cpp` are of `1_sides.cpp`.
std::optional<std::string> lab_file_meant_by(const Lab& lab, const std::string& name);

}  // namespace voxlab

// Headers made of lines such as `key = value`, as MetaImage, AVS and text .dat files have.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <map>

#include "base/files.hpp"

namespace voxlab {

/// The start of a file, a line at a time, trimmed. It knows where the data after a line begins.
class HeaderLines {
public:
    explicit HeaderLines(const Path& path);

    bool at_end() const { return offset_ >= text_.size(); }
    std::string next();
    std::uint64_t offset() const { return offset_; }

    /// Leaves out all from `mark` on. Returns where what follows the mark begins, or 0 without one.
    std::uint64_t end_at(std::string_view mark);

private:
    std::string text_;
    std::size_t offset_ = 0;
};

/// Keys are kept in lower case.
class Fields {
public:
    /// Takes in one line, if it has the `separator`. Returns its key.
    std::string add(const std::string& line, char separator);

    bool has(const std::string& key) const { return values_.contains(key); }

    /// It is an error if there is no such key.
    const std::string& operator[](const std::string& key) const;

    /// That of the first of `keys` that is there, in lower case; or `absent`.
    std::string word(std::initializer_list<const char*> keys, const std::string& absent = "") const;

    /// Exactly `count` numbers from the first of `keys` that is there; none if none is.
    std::vector<double> numbers(std::initializer_list<const char*> keys, std::size_t count) const;

    std::int64_t whole(const std::string& key, std::int64_t absent) const;

private:
    std::map<std::string, std::string> values_;
};

/// Up to three numbers as a vector, with `rest` for those that are missing.
glm::dvec3 padded(const std::vector<double>& numbers, double rest);

/// The data file that a header names. Headers written on Windows may use its slashes, and may spell
/// the name in another letter case.
Path data_file_beside(const Path& header, std::string name);

/// The names that `slice%03d.raw FIRST LAST STEP` stands for; just `text` if it is a plain name.
std::vector<std::string> numbered_files(const std::string& text);

}  // namespace voxlab

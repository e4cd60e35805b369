// Whose work a file or a folder is, by the name that a course platform gave it.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace voxlab {

struct Student {
    std::string name;  ///< Always valid UTF-8.
    std::string id;    ///< The platform's, if there is one.

    /// The same for all of one student's files, and different for any two students.
    std::string key() const;
};

/// What is in a name such as Canvas's `adalovelace_LATE_101_5001_1_sides-1.cpp`, or Moodle's
/// `Ada Lovelace_101_assignsubmission_file`.
struct PlatformName {
    Student student;
    std::string own_name;      ///< What the student called the file; empty for a folder.
    std::uint64_t upload = 0;  ///< A later upload has a higher number.
    bool late = false;
};

std::optional<PlatformName> canvas_name(const std::string& name);
std::optional<PlatformName> moodle_name(const std::string& name);

/// One who is known only by what a folder is called.
Student student_called(const std::string& name);

}  // namespace voxlab

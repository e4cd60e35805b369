// A lab, as its lab.json describes it. docs/adding-a-lab.md explains the files.
#pragma once

#include <map>

#include "base/files.hpp"

namespace voxlab {

struct Task {
    int number = 0;
    std::string name;  ///< One word, for columns and JSON.
    std::string title;
    int points = 0;
    std::vector<std::string> files;  ///< The student's files that it is built from.
    std::vector<std::string> hints;  ///< From a nudge to nearly the answer.
    bool opengl = false;
};

struct Lab {
    std::string name;  ///< Such as "05_six_sides".
    std::string title;
    int after_lesson = 0;
    std::vector<Task> tasks;

    int number() const;
    int points() const;
    std::vector<std::string> files() const;  ///< Of all the tasks, each once.

    /// By number or by name. Throws a UsageError if there is none.
    const Task& task(const std::string& wanted) const;

    Path given_folder() const;
    Path exercise_folder() const;
    Path solution_folder() const;
    bool has_solution() const;

    /// Where a student's copy of the course keeps what it cannot work out without the solution.
    Path stored_folder() const { return given_folder() / "stored"; }

    /// In the build folder: compiled tasks, the latest score, the hints given.
    Path state_folder() const;
};

std::vector<Lab> all_labs();

/// Throws an Error if there are none.
void require_labs();

/// By number ("5", "05") or by name. Throws a UsageError otherwise.
Lab find_lab(const std::string& name);

/// The build folder's part for labs.
Path lab_build_folder();

/// Some of a lab's files: from name to text.
using Sources = std::map<std::string, std::string>;

/// The student's write-up of the open investigation. Pictures in the same folder go with it.
constexpr const char* investigation_file = "investigation.md";

/// Of one picture or document that is handed in.
constexpr std::size_t largest_attachment = 64 << 20;

}  // namespace voxlab

// Copies of the course that hold no solution: for students, and for Gradescope.
#pragma once

#include "archive/archive.hpp"
#include "checker/lab.hpp"

namespace voxlab {

/// Writes a student's copy with the given labs into `folder`. A file that is already there is
/// replaced only if it is still as an earlier handout wrote it. Returns those that were kept.
std::vector<std::string> write_handout(const std::vector<Lab>& labs, const Path& folder);

/// The zip file that Gradescope takes as an autograder for one lab.
std::string autograder_zip(const Lab& lab);

/// A lab's starter files and the empty write-up, as exercises/ has them at first.
Sources fresh_exercise(const Lab& lab);

}  // namespace voxlab

// One student's folder among the grades: the report to send back, and the work to mark.
#pragma once

#include "checker/verdict.hpp"
#include "grading/submissions.hpp"

namespace voxlab {

/// A file that a person has changed stays as it is. If there is a new version of it, that goes
/// beside it, and what is returned says so.
std::vector<std::string> write_student_folder(const Lab& lab, const Submission& submission,
                                              const std::vector<Verdict>& verdicts,
                                              const Path& folder);

}  // namespace voxlab

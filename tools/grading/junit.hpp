// A class's results, for a CI system.
#pragma once

#include "checker/verdict.hpp"

namespace voxlab {

struct StudentResult {
    std::string student;
    std::vector<Verdict> verdicts;
};

/// `earlier`, which may be empty, with these students' suites added or replaced.
std::string junit_report(const Lab& lab, const std::vector<StudentResult>& results,
                         const std::string& earlier);

}  // namespace voxlab

// voxlab grade
#pragma once

#include <string>

namespace voxlab {

struct GradeRequest {
    std::string lab;
    std::string submissions;
    std::string output;
    std::string student;  ///< Empty: the submissions are a class's.
    bool no_sandbox = false;
    std::string user;
};

void grade(const GradeRequest& request);

}  // namespace voxlab

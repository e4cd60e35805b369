// The commands for labs. main.cpp reads the command line and calls one of these.
#pragma once

#include <string>

namespace voxlab {

struct CheckRequest {
    std::string lab;
    std::string task;    ///< Empty: all.
    std::string folder;  ///< Empty: the lab's folder in exercises/.
    bool debug = false;
    bool watch = false;
    bool json = false;
};

// For students.
void check(const CheckRequest& request);
void print_hint(const std::string& lab, const std::string& task);
void pack(const std::string& lab, const std::string& output);
void reset(const std::string& lab);

// For instructors.
void hand_out(const std::string& folder, const std::string& labs);
void pack_autograder(const std::string& lab, const std::string& output);

}  // namespace voxlab

// What `voxlab` and `voxlab_labs` share of their command lines.
#pragma once

#include <CLI/CLI.hpp>

namespace voxlab {

/// Adds check, hint, pack, reset, grade, handout and autograder.
void add_lab_commands(CLI::App& line);

/// Runs the command that the arguments name.
void carry_out(CLI::App& line, int argc, char** argv);

/// An argument that is a plain word, and its value.
const CLI::Option* add_word(CLI::App* command, const char* name, const char* help,
                            bool required = true);
std::string word(const CLI::Option* option);

}  // namespace voxlab

// The command line that every lesson shares.
#pragma once

#include <glm/glm.hpp>
#include <optional>
#include <string>
#include <vector>

namespace voxlab {

struct Options {
    std::string program;  ///< The lesson's name, such as "21_gpu_raycaster".
    std::string input;
    std::string raw;  ///< This and `pick` say how to read INPUT.
    std::optional<int> pick;
    std::optional<glm::ivec2> size;
    std::vector<std::string> assignments;
    glm::vec2 turn{0};
    float zoom = 1;
    std::string screenshot;
    int frames = 0;
    bool drag = false;
    bool present = false;
    bool plain = false;  ///< Run the lesson without its exhibit.
    std::string demo;    ///< This and `step` are the viewer's.
    int step = 1;
    std::string help;  ///< The text to print, if --help was given.

    bool wants_window() const { return screenshot.empty() && frames == 0 && help.empty(); }
};

/// Each takes a few options that the others do not. Lesson 01 is the bare one.
enum class ProgramKind { bare, lesson, viewer };

/// `words` start with the program. Throws a UsageError for a command line that makes no sense.
Options parse_options(const std::vector<std::string>& words, const std::string& description,
                      ProgramKind kind = ProgramKind::lesson);

/// From "800x600".
glm::ivec2 parse_size(const std::string& text);

}  // namespace voxlab

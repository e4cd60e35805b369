// Running the built lessons, as a user does.
#pragma once

#include "base/platform.hpp"
#include "image/image.hpp"
#include "support/catch.hpp"
#include "support/volumes.hpp"

namespace voxlab {

using Arguments = std::vector<std::string>;

/// The command for a lesson, given by number, with no display and no more OpenGL than it claims to
/// need: 2.1 up to lesson 08, and 3.3 after. An argument like "mode=mip" gets its --set here.
Arguments lesson_command(const std::string& lesson, const Arguments& arguments);

/// The command for `voxlab` with these arguments, and what comes of it.
Arguments voxlab_command(const Arguments& arguments);
inline ProgramResult run_voxlab(const Arguments& arguments) {
    return run_program(voxlab_command(arguments));
}

/// A lesson's --screenshot. The lesson must succeed.
Image lesson_picture(const std::string& lesson, Arguments arguments = {});

/// In decibels: how well a lesson's picture of a scene file agrees with the reference renderer's.
float agreement_with_reference(const std::string& lesson, const SceneFile& file,
                               Arguments arguments = {});

/// The chapter's listings are those of the source, its links lead somewhere, and the lesson still
/// draws each of its figures.
void check_chapter(const std::string& lesson);

glm::vec3 middle_pixel(const Image& image);
glm::vec3 mean_color(const Image& image);

/// Half of one of a saved picture's 255 levels, and a little more.
constexpr float rounding = 0.6f / 255;

}  // namespace voxlab

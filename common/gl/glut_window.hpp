#pragma once

#include <glm/glm.hpp>

#include "gl/driver.hpp"

namespace voxlab {

/// In pixels.
glm::ivec2 screen_size();

/// Lesson 01's opening lines, for either pipeline: opens a GLUT window and loads OpenGL.
/// Throws an Error, where GLUT would end the program, if there is no display or no such context.
void open_glut_window(Pipeline pipeline, glm::ivec2 size, const std::string& title);

}  // namespace voxlab

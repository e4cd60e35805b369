// What the current OpenGL context is, and what has gone wrong in it.
#pragma once

#include <GL/glew.h>

#include <string>

namespace voxlab {

/// Lessons 01 to 08 use OpenGL 2.1's fixed pipeline; the rest, shaders in the 3.3 core profile.
enum class Pipeline { fixed, core };

/// Call once a context is current. Loads OpenGL's functions and checks that they serve `pipeline`.
void start_opengl(Pipeline pipeline);

/// Stops with what `pipeline` needs, and how to get it. `offered` describes the driver.
[[noreturn]] void fail_for_lack_of(Pipeline pipeline, const std::string& offered);

std::string gl_string(GLenum name);
int gl_integer(GLenum name);

/// Whether the driver draws with the CPU, as Mesa's llvmpipe does in most virtual machines.
bool is_software_driver();

/// Whether there is GL_R16. OpenGL ES, and so WebGL 2, has no 16-bit fractions.
bool has_16_bit_fractions();

/// Throws if an OpenGL call has failed since the last check, in the driver's own words.
void check_gl(const char* activity);

}  // namespace voxlab

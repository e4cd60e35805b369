#include "gl/glut_window.hpp"

#include <GL/freeglut.h>

#include <array>
#include <cstdarg>
#include <cstdio>

#include "base/error.hpp"

namespace voxlab {
namespace {

/// freeGLUT calls this when it cannot go on, and does not expect it to return.
void on_glut_error(const char* format, va_list values) {
    std::array<char, 512> message{};
    std::vsnprintf(message.data(), message.size(), format, values);
    fail("cannot open a window ({}); --screenshot needs none", message.data());
}

void start_glut() {
    if (glutGet(GLUT_INIT_STATE) != 0) return;
    std::string name = "voxlab";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    glutInitErrorFunc(on_glut_error);
    glutInit(&count, arguments.data());
}

}  // namespace

glm::ivec2 screen_size() {
    start_glut();
    return {glutGet(GLUT_SCREEN_WIDTH), glutGet(GLUT_SCREEN_HEIGHT)};
}

void open_glut_window(Pipeline pipeline, glm::ivec2 size, const std::string& title) {
    start_glut();
    glutInitDisplayMode(GLUT_RGBA | GLUT_DOUBLE);
    glutInitWindowSize(size.x, size.y);
    glutSetOption(GLUT_ACTION_ON_WINDOW_CLOSE, GLUT_ACTION_GLUTMAINLOOP_RETURNS);
    if (pipeline == Pipeline::core) {
        // Asking an old driver for 3.3 is a fatal X error, so first ask a plain context what it is.
        const int probe = glutCreateWindow("");
        const std::string version = gl_string(GL_VERSION);
        glutDestroyWindow(probe);
        glutMainLoopEvent();
        if (version < "3.0") fail_for_lack_of(pipeline, "OpenGL " + version);
        glutInitContextVersion(3, 3);
        glutInitContextProfile(GLUT_CORE_PROFILE);
    }
    glutCreateWindow(title.c_str());
    start_opengl(pipeline);
}

}  // namespace voxlab

#include "gl/driver.hpp"

#include <array>

#include "base/text.hpp"
#include "gl/software_driver.hpp"

namespace voxlab {
namespace {

const char* usual_cause(GLenum error) {
    switch (error) {
        case GL_INVALID_ENUM: return "GL_INVALID_ENUM: a constant that the call does not take";
        case GL_INVALID_VALUE: return "GL_INVALID_VALUE: a number is out of range";
        case GL_INVALID_OPERATION: return "GL_INVALID_OPERATION: a call that the state forbids";
        case GL_INVALID_FRAMEBUFFER_OPERATION: return "the framebuffer is incomplete";
        case GL_OUT_OF_MEMORY: return "out of graphics memory; try a smaller volume or picture";
        case GL_STACK_OVERFLOW:
        case GL_STACK_UNDERFLOW: return "pushes and pops do not match";
        default: return "an unknown error";
    }
}

}  // namespace

void start_opengl(Pipeline pipeline) {
    glewExperimental = GL_TRUE;
    // Without a window GLEW misses the X server, but only after it has loaded everything.
    const GLenum result = glewInit();
    if (result != GLEW_OK && result != GLEW_ERROR_NO_GLX_DISPLAY) {
        fail("cannot load OpenGL ({})", reinterpret_cast<const char*>(glewGetErrorString(result)));
    }
    glGetError();  // GLEW asks a question that the core profile rejects.

    const std::string version = gl_string(GL_VERSION);
    const bool enough = pipeline == Pipeline::core
                            ? version >= "3.3"
                            : version >= "2.1" && GLEW_ARB_framebuffer_object;
    if (!enough) fail_for_lack_of(pipeline, "OpenGL " + version);

    if (GLEW_KHR_debug) {
        glEnable(GL_DEBUG_OUTPUT);
        glDebugMessageControl(GL_DONT_CARE, GL_DONT_CARE, GL_DONT_CARE, 0, nullptr, GL_FALSE);
        glDebugMessageControl(GL_DEBUG_SOURCE_API, GL_DEBUG_TYPE_ERROR, GL_DONT_CARE, 0, nullptr,
                              GL_TRUE);
    }
}

void fail_for_lack_of(Pipeline pipeline, const std::string& offered) {
    fail("this needs OpenGL {}, but the driver offers {}; {}",
         pipeline == Pipeline::core ? "3.3" : "2.1 with framebuffer objects", offered,
         software_driver_advice());
}

std::string gl_string(GLenum name) {
    const GLubyte* text = glGetString(name);
    return text == nullptr ? "" : reinterpret_cast<const char*>(text);
}

int gl_integer(GLenum name) {
    GLint value = 0;
    glGetIntegerv(name, &value);
    return value;
}

bool has_16_bit_fractions() {
    return !gl_string(GL_VERSION).starts_with("OpenGL ES");
}

bool is_software_driver() {
    const std::string renderer = lower_case(gl_string(GL_RENDERER));
    return renderer.find("llvmpipe") != std::string::npos ||
           renderer.find("soft") != std::string::npos;
}

void check_gl(const char* activity) {
    const GLenum error = glGetError();
    if (error == GL_NO_ERROR) return;

    // The driver's log says which call failed. Its first entry is the cause, the rest are effects.
    std::string cause;
    std::array<char, 4096> entry{};
    while (GLEW_KHR_debug && glGetDebugMessageLog(1, entry.size(), nullptr, nullptr, nullptr,
                                                  nullptr, nullptr, entry.data()) == 1) {
        if (cause.empty()) cause = trim(entry.data());
    }
    fail("OpenGL error while {}: {}", activity, cause.empty() ? usual_cause(error) : cause);
}

}  // namespace voxlab

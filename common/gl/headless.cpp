#include "gl/headless.hpp"

#include "base/error.hpp"

#ifndef VOXLAB_HAS_EGL

#include <GL/freeglut.h>

#include "base/platform.hpp"
#include "gl/glut_window.hpp"

namespace voxlab {

HeadlessContext::HeadlessContext(Pipeline pipeline) {
    if (!has_display()) {
        fail("drawing with no display needs EGL; install libegl-dev and build again");
    }
    open_glut_window(pipeline, {1, 1}, "voxlab");
    glutHideWindow();
}

HeadlessContext::~HeadlessContext() {
    glutExit();
}

}  // namespace voxlab

#else

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <array>
#include <cstdlib>
#include <vector>

namespace voxlab {
namespace {

/// Each graphics device, best first, and then Mesa's display of last resort.
std::vector<EGLDisplay> candidate_displays() {
    std::vector<EGLDisplay> displays;
    const auto query_devices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (query_devices != nullptr && std::getenv("LIBGL_ALWAYS_SOFTWARE") == nullptr) {
        query_devices(devices.size(), devices.data(), &count);
    }
    displays.reserve(count + 1);
    for (int i = 0; i < count; ++i) {
        displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[i], nullptr));
    }
    displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr));
    return displays;
}

bool make_context_current(EGLDisplay display, Pipeline pipeline) {
    constexpr EGLint plain[] = {EGL_NONE};
    constexpr EGLint core[] = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3,
                               EGL_NONE};
    if (!eglInitialize(display, nullptr, nullptr) || !eglBindAPI(EGL_OPENGL_API)) return false;
    // A driver without 3.3 still gives a plain context, from which start_opengl() learns its name.
    EGLContext context = EGL_NO_CONTEXT;
    if (pipeline == Pipeline::core) context = eglCreateContext(display, nullptr, nullptr, core);
    if (context == EGL_NO_CONTEXT) context = eglCreateContext(display, nullptr, nullptr, plain);
    return context != EGL_NO_CONTEXT &&
           eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context);
}

}  // namespace

HeadlessContext::HeadlessContext(Pipeline pipeline) {
    for (EGLDisplay display : candidate_displays()) {
        if (!make_context_current(display, pipeline)) continue;
        display_ = display;
        start_opengl(pipeline);
        return;
    }
    fail_for_lack_of(pipeline, "no context through EGL");
}

HeadlessContext::~HeadlessContext() {
    eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
    eglTerminate(display_);
}

}  // namespace voxlab

#endif

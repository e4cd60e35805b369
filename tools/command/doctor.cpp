// voxlab doctor
#include "base/error.hpp"
#include "base/platform.hpp"
#include "commands.hpp"
#include "cpu/cpu_renderer.hpp"
#include "gl/framebuffer.hpp"
#include "gl/glut_window.hpp"
#include "gl/headless.hpp"
#include "gl/software_driver.hpp"

namespace voxlab {
namespace {

/// Prints what `examine` finds, or why it failed. Returns whether it succeeded.
bool report(const char* subject, const std::function<std::string()>& examine) {
    try {
        fmt::print("ok       {:20}{}\n", subject, examine());
        return true;
    } catch (const Error& error) {
        fmt::print("PROBLEM  {:20}{}\n", subject, error.what());
        return false;
    }
}

void remark(const char* subject, const std::string& text) {
    fmt::print("note     {:20}{}\n", subject, text);
}

/// Draws into the kind of picture that the lessons use, and reads it back.
std::string try_drawing(Pipeline pipeline) {
    const HeadlessContext context(pipeline);
    Framebuffer target({deep_color_storage()}, Framebuffer::Depth::with_stencil);
    const glm::vec3 color(0.25f, 0.5f, 0.001f);
    target.frame({4, 4}).clear(color);
    if (glm::distance(target.frame().read().at(2, 2), color) > 1e-4f) {
        fail("the driver draws wrong colours; {}", software_driver_advice());
    }
    return "OpenGL " + gl_string(GL_VERSION);
}

void describe_driver() {
    const HeadlessContext context(Pipeline::fixed);
    remark("driver", gl_string(GL_RENDERER) + ", by " + gl_string(GL_VENDOR));
    if (is_software_driver()) {
        remark("speed",
               "it draws with the CPU: pictures are coarse while you drag, and sharpen at rest");
    }
    remark("limits",
           fmt::format("volumes of {} voxels a side, pictures of {} pixels a side",
                       gl_integer(GL_MAX_3D_TEXTURE_SIZE), gl_integer(GL_MAX_TEXTURE_SIZE)));
}

}  // namespace

void print_diagnosis() {
    const bool fixed = report("lessons 01 to 08", [] { return try_drawing(Pipeline::fixed); });
    const bool core = report("lessons from 09 on", [] { return try_drawing(Pipeline::core); });
    if (fixed) describe_driver();

    if (!CpuRenderer::is_built()) remark("cpu renderer", CpuRenderer::why_not_built);

    bool window = true;
    if (has_display()) {
        window = report("window", [] {
            open_glut_window(Pipeline::fixed, {64, 64}, "voxlab doctor");
            return gl_string(GL_RENDERER);
        });
    } else {
        remark("window",
               "DISPLAY is not set, so lessons save a picture instead; over SSH, use ssh -X");
    }
    if (!fixed || !core || !window) fail("this machine needs the changes named above");
}

}  // namespace voxlab

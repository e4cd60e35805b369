#include "launch/batch.hpp"

#include <cstdio>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "gl/driver.hpp"
#include "image/image_file.hpp"

namespace voxlab {
namespace {

void time_frames(int count, const std::function<void()>& draw_next_frame) {
    // The first frames compile shaders and fill textures, which later ones need not.
    for (int warm_up = 0; warm_up < 2; ++warm_up) draw_next_frame();
    glFinish();
    const Stopwatch stopwatch;
    for (int frame = 0; frame < count; ++frame) {
        draw_next_frame();
        glFinish();
    }
    fmt::print("mean frame time: {:.2f} ms ({} frames, {})\n", stopwatch.milliseconds() / count,
               count, gl_string(GL_RENDERER));
}

}  // namespace

void run_batch(const Options& options, const std::function<void()>& draw_next_frame,
               const std::function<Image()>& take_picture) {
    if (!options.screenshot.empty()) {
        check_output(options.screenshot);
        save_image(take_picture(), options.screenshot);
    }
    if (options.frames > 0) time_frames(options.frames, draw_next_frame);
    if (options.wants_window()) {
        fmt::print("There is no display for a window, so the first picture goes to a file.\n");
        save_new_screenshot(take_picture(), options.program);
    }
}

std::string save_new_screenshot(const Image& picture, const std::string& program) {
    const Path path = unused_path(program, ".png");
    save_image(picture, path);
    std::string message = "Saved " + std::filesystem::absolute(path).string();
    fmt::print("{}\n", message);
    std::fflush(stdout);
    return message;
}

}  // namespace voxlab

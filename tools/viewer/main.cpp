// voxlab view
#include "app/apply_options.hpp"
#include "base/error.hpp"
#include "base/platform.hpp"
#include "gl/glut_window.hpp"
#include "gl/headless.hpp"
#include "launch/batch.hpp"
#include "scene/orbit.hpp"
#include "settings/assignments.hpp"
#include "viewer.hpp"

using namespace voxlab;

namespace {

constexpr glm::ivec2 usual_window(1280, 720);

/// What the command line opens, as a step with no caption.
DemoStep opened_by(const Options& options) {
    DemoStep step{.opened = options.input.empty() ? "data:head" : options.input};
    // A volume is framed for the shape that the picture has in the usual window.
    const auto size =
        is_scene_file(step.opened) ? std::nullopt : std::optional(glm::ivec2(700, 480));
    step.input = load_input(step.opened, size, {options.raw, options.pick});

    Scene& scene = step.input.scene;
    const glm::ivec2 loaded_size = scene.size;
    apply_options(options, viewer_settings(scene, step.view), &scene.camera);
    if (scene.size != loaded_size) step.input.stated_keys.emplace_back("size");

    return step;
}

void print_help(const Options& options) {
    DemoStep step = opened_by({});
    fmt::print("{}Settings, with their values in [ ]:\n{}\nIn the window:\n{}", options.help,
               describe(viewer_settings(step.input.scene, step.view)), viewer_keys);
}

void run_without_window(std::vector<DemoStep> steps, Options options) {
    const HeadlessContext context(Pipeline::core);
    const glm::ivec2 size = options.size.value_or(usual_window);
    Viewer viewer(std::move(steps), options.step - 1,
                  options.demo.empty() ? desk_scale(size.y) : lecture_scale(size.y));
    Framebuffer window({GL_RGBA8});
    const auto draw_next_frame = [&] {
        viewer.camera() = turned(viewer.camera(), {3, 0});
        viewer.draw(window.frame(size));
        if (!options.drag) viewer.finish();
    };
    options.program = "view";
    run_batch(options, draw_next_frame, [&] { return viewer.photograph(size); });
}

void view(const Options& options) {
    if (!options.help.empty()) return print_help(options);
    if (!options.screenshot.empty()) check_output(options.screenshot);
    const bool is_demo = !options.demo.empty();
    std::vector<DemoStep> steps =
        is_demo ? load_demo(options.demo) : std::vector{opened_by(options)};
    if (options.step < 1 || options.step > std::ssize(steps)) {
        throw UsageError(
            fmt::format("--step {}: this demo has steps 1 to {}", options.step, steps.size()));
    }
    if (!options.wants_window() || !has_display())
        return run_without_window(std::move(steps), options);

    const bool full_screen = is_demo && !options.size;
    const float desk = desk_scale(screen_size().y);
    const glm::ivec2 size = full_screen
                                ? screen_size()
                                : options.size.value_or(glm::min(
                                      glm::ivec2(glm::vec2(usual_window) * desk), screen_size()));
    run_in_window({Pipeline::core, "Viewer", size, full_screen}, [&] {
        return std::make_unique<Viewer>(std::move(steps), options.step - 1,
                                        is_demo ? lecture_scale(size.y) : desk);
    });
}

}  // namespace

int main(int argc, char** argv) {
    return exit_status_of([&] {
        view(parse_options({argv, argv + argc},
                           "Look at a volume, inspect its rays, or give a demo",
                           ProgramKind::viewer));
    });
}

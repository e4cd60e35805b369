// voxlab render
#include <future>
#include <utility>

#include "base/error.hpp"
#include "base/progress.hpp"
#include "commands.hpp"
#include "image/image_file.hpp"
#include "launch/options.hpp"
#include "ray_table.hpp"
#include "renderers/headless_renderer.hpp"
#include "scene/views.hpp"
#include "scene_file/input.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/assignments.hpp"

namespace voxlab {
namespace {

Scene load_scene(const RenderRequest& request) {
    const auto size = request.size.empty() ? std::nullopt : std::optional(parse_size(request.size));
    Progress progress("reading");
    ReadOptions options = request.input.options;
    options.progress = std::bind_front(&Progress::reach, &progress);
    Scene scene = load_input(request.input.name, size, options).scene;
    const Settings settings = scene_settings(scene);
    for (const std::string& assignment : request.assignments)
        apply_assignment(settings, assignment);
    scene.camera.check();
    if (!scene.composites() && !std::exchange(scene.meshes, {}).empty()) {
        notice("the scene's meshes are no part of this mode");
    }
    return scene;
}

Path numbered(const Path& path, int number) {
    return path.parent_path() /
           fmt::format("{}_{:03}{}", path.stem().string(), number, path.extension().string());
}

void check_outputs(const RenderRequest& request) {
    check_picture_name(request.output);
    if (request.orbit == 0) return check_output(request.output);
    for (int frame = 0; frame < request.orbit; ++frame) {
        const Path file = numbered(request.output, frame);
        if (frame == 0 || std::filesystem::exists(file)) check_output(file);
    }
}

}  // namespace

void render(const RenderRequest& request) {
    const bool only_ray = request.output.empty() && !request.ray.empty();
    if (request.output.empty() && !only_ray)
        throw UsageError("--output is required; see voxlab render --help");
    if (!only_ray) check_outputs(request);
    Scene scene = load_scene(request);
    if (!only_ray) check_outputs(request);
    if (!request.ray.empty()) fmt::print("{}", ray_table(scene, request.ray));
    if (only_ray) return;

    Progress progress("drawing", std::max(request.orbit, 1));
    const HeadlessRenderer renderer(request.renderer, scene);
    const auto picture = [&] {
        Image image = concerning(request.input.name, [&] {
            return renderer(scene, std::bind_front(&Progress::reach, &progress));
        });
        progress.finish_step();
        return image;
    };
    if (request.orbit == 0) return save_image(picture(), request.output);

    const Camera first = scene.camera;
    std::future<void> saving;  // One frame is written while the next is drawn.
    for (int frame = 0; frame < request.orbit; ++frame) {
        scene.camera = on_turntable(first, frame, request.orbit);
        Image next = picture();
        if (saving.valid()) saving.get();
        saving = std::async(std::launch::async, save_image, std::move(next),
                            numbered(request.output, frame));
    }
    saving.get();
}

}  // namespace voxlab

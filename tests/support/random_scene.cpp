#include "support/random_scene.hpp"

#include <glm/gtc/quaternion.hpp>

#include "base/random.hpp"
#include "base/text.hpp"
#include "cpu/cpu_renderer.hpp"
#include "phantoms/noise.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/assignments.hpp"

namespace voxlab {
namespace {

/// Clouds that reach the box's faces, with exactly empty space between them.
Volume random_volume(Random& random) {
    Grid grid{.size = {random.whole(9, 33), random.whole(9, 33), random.whole(9, 33)},
              .spacing = random.vector(0.6f, 1.8f),
              .origin = random.vector(-50, 50)};
    if (random.chance()) grid.axes = glm::mat3_cast(glm::angleAxis(2.0f, random.direction()));
    if (random.chance(0.3f)) grid.axes[1] *= -1;

    const glm::vec3 shift = random.vector(0, 100);
    const float cloud_size = random.number(8, 16), floor = random.number(-0.3f, 0.2f);
    const auto cloud = [&](glm::ivec3 voxel) {
        return glm::clamp(noise(glm::vec3(voxel) / cloud_size + shift) - floor, 0.0f, 1.0f);
    };
    switch (random.whole(0, 3)) {
        case 0:
            return make_volume<std::uint8_t>(grid, [&](glm::ivec3 v) { return 255 * cloud(v); });
        case 1:
            return make_volume<std::int16_t>(grid,
                                             [&](glm::ivec3 v) { return 4000 * cloud(v) - 1000; });
        case 2:
            return {grid,
                    for_all_voxels<std::uint16_t>(
                        grid, [&](glm::ivec3 v) { return 60'000 * (1 - cloud(v)); }),
                    {-0.01f, 7}};
        default: return make_volume<float>(grid, [&](glm::ivec3 v) { return 0.01f * cloud(v); });
    }
}

void choose_camera(Random& random, Scene& scene) {
    const Grid& grid = scene.grid();
    scene.camera.target = grid.center() + random.vector(-3, 3);
    const float distance = grid.radius() * (random.chance(0.3f) ? 0.4f : random.number(1.5f, 4));
    scene.camera.eye = scene.camera.target + distance * random.direction();
    scene.camera.up = random.direction();
    scene.camera.fov = random.number(25, 70);
    if (random.chance(0.3f)) scene.camera.height = grid.radius() * random.number(1, 2);
}

void choose_materials(Random& random, Scene& scene) {
    const Interval values = scene.volume->range();
    const float steep = values.width() / 6;
    const auto color = [&](float most_opaque) {
        return glm::vec4{random.vector(), random.number(0.03f, most_opaque)};
    };

    scene.transfer.points.clear();
    for (float at = random.number(0, 0.2f); at < 1; at += random.number(0.1f, 0.4f)) {
        const bool clear = random.chance(scene.transfer.points.empty() ? 0.85f : 0.2f);
        scene.transfer.points.push_back(
            {values.at(at), clear ? glm::vec4(random.vector(), 0) : color(0.6f)});
    }
    if (random.chance(0.25f))
        scene.gradient_opacity = {{{0.1f * steep, 0.1f}, {0.6f * steep, 1.2f}}};
    for (int i = random.chance(0.25f) ? random.whole(1, 3) : 0; i > 0; --i) {
        const float from = random.number(0.1f, 0.6f), up = random.number(0, 0.3f);
        scene.transfer_2d.widgets.push_back(
            {static_cast<Widget::Shape>(random.whole(0, 1)),
             {values.at(from), values.at(from + random.number(0.15f, 0.4f))},
             {up * steep, (up + random.number(0.3f, 0.9f)) * steep},
             color(0.7f)});
    }
    for (int i = random.chance(0.35f) ? random.whole(1, 3) : 0; i > 0; --i) {
        scene.isosurfaces.push_back({values.at(random.number(0.1f, 0.8f)), color(1)});
    }
    scene.threshold = values.at(random.number(0.1f, 0.7f));
    scene.window.chosen = {values.at(random.number(-0.1f, 0.2f)),
                           values.at(random.number(0.4f, 1))};
}

void choose_clip_shapes(Random& random, Scene& scene) {
    const float radius = scene.grid().radius();
    for (int i = random.chance(0.4f) ? random.whole(1, 3) : 0; i > 0; --i) {
        const glm::vec3 at = scene.grid().center() + radius * random.vector(-0.2f, 0.2f);
        const glm::vec3 normal = 3.0f * random.direction(),
                        half = radius * random.vector(0.3f, 0.6f);
        const ClipShape shapes[] = {ClipPlane{at, normal}, ClipBox{at - half, at + half},
                                    ClipSphere{at, half.x}, ClipSlab{at, normal, half.x}};
        scene.clip.push_back(shapes[random.whole(0, 3)]);
    }
}

}  // namespace

Scene random_scene(int seed) {
    Random random(seed);
    Volume volume = random_volume(random);
    Scene scene = default_scene(std::move(volume), {random.whole(50, 70), random.whole(40, 60)});
    choose_camera(random, scene);
    choose_materials(random, scene);
    choose_clip_shapes(random, scene);

    scene.mode = random.chance(0.55f) ? Mode::composite : static_cast<Mode>(random.whole(1, 4));
    scene.step = random.number(0.3f, 1.6f);
    scene.background = random.vector();
    scene.lighting = {random.chance(0.6f), random.number(0.1f, 0.4f), random.number(0.4f, 0.9f),
                      random.number(0, 0.6f), random.number(4, 40)};
    scene.light = {random.chance(0.3f),
                   scene.grid().center() + random.direction() * random.number(5, 90)};
    scene.shadows = random.chance(0.25f) ? static_cast<Shadows>(random.whole(1, 2)) : Shadows::off;
    scene.shadow_resolution = random.whole(8, 24);
    scene.refine = random.chance(0.8f);
    scene.cut_faces = random.chance(0.3f);
    scene.jitter = random.chance(0.3f);
    scene.preintegration = random.chance(0.3f);
    return scene;
}

std::vector<std::string> renderer_names() {
    if (CpuRenderer::is_built()) return {"reference", "cpu", "gpu"};
    return {"reference", "gpu"};
}

std::string describe(Scene scene) {
    return type_name(scene.volume->stored()) + " " +
           join(current_assignments(scene_settings(scene)), " ");
}

}  // namespace voxlab

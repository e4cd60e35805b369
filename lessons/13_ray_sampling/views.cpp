#include "views.hpp"

#include <glm/ext/scalar_common.hpp>
#include "app/draw_pixels.hpp"
#include "diagram.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

void suit_the_diagram(Scene& scene) {
    scene.step = 1;
    scene.camera = zoomed(scene.camera, 1.5f);
    scene.camera.fov = 45;
}

int first_reduction(const Grid& grid) {
    const glm::vec3 voxels = grid.extent() / grid.smallest_spacing();
    return static_cast<int>(glm::clamp(glm::max(voxels.x, voxels.y, voxels.z) / 80, 1.0f, 16.0f));
}

Scene seen_from_the_side(Scene scene, const Frame& pane) {
    scene.camera = onlooker(scene, pane.aspect());
    scene.size = pane.size;
    scene.background = glm::vec3(0);
    return scene;
}

void draw_magnified(const Frame& frame, glm::ivec2 size,
                    const std::function<glm::vec3(glm::ivec2 pixel)>& color_of) {
    if (size == frame.size) {
        return draw_pixels(frame,
                           [&](glm::vec2 point) { return color_of(point * glm::vec2(size)); });
    }
    // Large pixels are computed once each and then stretched, and only in the rows wanted now.
    const glm::vec2 rows = glm::vec2(frame.rows().first, frame.rows().end) *
                           (static_cast<float>(size.y) / frame.size.y);
    const Image large = make_image(size, [&](glm::ivec2 pixel) {
        const bool wanted = pixel.y + 1 >= rows[0] && pixel.y <= rows[1];
        return wanted ? color_of(pixel) : glm::vec3(0);
    });
    draw_image(frame, large, GL_NEAREST);
}

void explain_ray(const Overlay& overlay, const Scene& scene, const Ray& ray,
                 const std::vector<Sample>& taken, bool whole_voxels) {
    const Overlay picture = overlay.pane(front);
    Scene shown = scene;
    shown.size = glm::max(1.0f / picture.points(1, 1), 1.0f);
    shown.camera = fitted_to_pane(scene.camera, picture.aspect());
    draw_diagram(overlay.pane(side), shown, ray, taken, whole_voxels);
    plot_samples(overlay.pane({{0, 0}, {1, 0.38f}}), scene, ray, taken);
}

void name_panes(const Overlay& overlay, View view) {
    constexpr const char* samplings[] = {"Nearest", "Trilinear", "Voxel by voxel"};
    constexpr const char* rays[] = {"1 ray a pixel", "4 rays", "16 rays"};
    for (int i = 0; i < 3; ++i) {
        if (view == View::samplings) overlay.pane(Rect{}.cell(i, 3)).title(samplings[i]);
        if (view == View::rays) overlay.pane(Rect{}.cell(i, 3)).title(rays[i]);
    }
}

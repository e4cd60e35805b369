#include "scene/scene.hpp"

#include "scene/views.hpp"
#include "transfer/suggest.hpp"
#include "volume/survey.hpp"

namespace voxlab {

std::vector<Isosurface> Scene::drawn_isosurfaces() const {
    if (mode == Mode::isosurface && isosurfaces.empty()) return {{threshold}};
    std::vector<Isosurface> drawn = composites() ? isosurfaces : std::vector<Isosurface>{};
    std::ranges::stable_sort(drawn, {}, &Isosurface::value);
    return drawn;
}

Grid Scene::light_grid() const {
    const glm::vec3 extent = grid().extent();
    const float cell = glm::max(extent.x, glm::max(extent.y, extent.z)) / shadow_resolution;
    return grid().resized(
        glm::clamp(glm::ivec3(glm::round(extent / cell)), glm::ivec3(1), grid().size));
}

float Scene::shadow_offset() const {
    const float cell = shadows == Shadows::volume ? light_grid().smallest_spacing() : 0;
    return 2 * grid().smallest_spacing() + cell;
}

Camera framing_camera(const Grid& grid, float aspect, float fov) {
    const float slope = glm::tan(glm::radians(fov) / 2);
    const glm::vec3 front = direction_to(grid, ViewSide::front);
    if (const std::optional<int> axis = thin_axis(grid);
        axis && glm::abs(glm::dot(grid.axes[*axis], front)) < 0.7f) {
        // From the front a sheet would be seen edge on. Face it, from below if it lies flat, which
        // puts its first row at the top; but not quite squarely, so that z can stay up.
        glm::vec3 normal = grid.axes[*axis];
        if (normal.z > 0 || (normal.z == 0 && normal.x < 0)) normal = -normal;
        const float distance = grid.radius() / (slope * glm::min(aspect, 1.0f));
        return {.eye = grid.center() + distance * glm::normalize(normal - glm::vec3(0, 0.1f, 0)),
                .target = grid.center(),
                .fov = fov};
    }

    // Turning about z, the box sweeps out a cylinder.
    float radius = 0, half_height = 0;
    for (int corner = 0; corner < 8; ++corner) {
        const glm::vec3 side = glm::vec3(corner & 1, (corner >> 1) & 1, corner >> 2) - 0.5f;
        const glm::vec3 offset = transform_direction(grid.texture_to_world(), side);
        radius = glm::max(radius, glm::length(glm::vec2(offset)));
        half_height = glm::max(half_height, offset.z);
    }
    const float distance =
        glm::max(radius + half_height / slope, radius / glm::sin(glm::atan(slope * aspect)));
    return {.eye = grid.center() + distance * front, .target = grid.center(), .fov = fov};
}

Scene default_scene(Volume volume, glm::ivec2 size) {
    const Suggestion suggestion = suggest_for(volume);
    Scene scene;
    scene.volume = std::make_shared<const Volume>(std::move(volume));
    scene.size = size;
    scene.camera = framing_camera(scene.grid(), scene.aspect());
    scene.transfer = suggestion.transfer;
    scene.window = {std::nullopt, suggestion.window, suggestion.average_window};
    scene.threshold = suggestion.threshold;

    // Above the viewer's left shoulder, where painters put it.
    const Camera& camera = scene.camera;
    const glm::vec3 towards =
        2.0f * camera.upward() - 1.5f * camera.right() - 1.5f * camera.forward();
    scene.light.position = camera.target + scene.grid().radius() * towards;
    return scene;
}

}  // namespace voxlab

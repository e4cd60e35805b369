#include "gpu/loop_limit.hpp"

#include "base/error.hpp"
#include "gl/driver.hpp"
#include "gpu/transfer_rows.hpp"

namespace voxlab {
namespace {

/// In smallest voxel spacings.
float longest_ray_of(const Scene& scene) {
    return 2 * scene.grid().radius() / scene.grid().smallest_spacing();
}

}  // namespace

Stretches plan_stretches(const Scene& scene) {
    const float longest_ray = longest_ray_of(scene);
    const float surfaces = scene.drawn_isosurfaces().size();
    const float shadow_turns =
        scene.shadows == Shadows::rays ? longest_ray / scene.shadow_step * (1 + surfaces) : 0;
    const float turns_per_segment =
        (1 + shadow_turns) * (1 + 2 * transfer_search_steps(scene)) + 2 + 8 * surfaces;

    const float segments = glm::ceil(longest_ray / scene.step) + 1;
    const float length = glm::max(glm::floor(50'000 / turns_per_segment), 1.0f);
    return {static_cast<int>(length), static_cast<int>(glm::ceil(segments / length))};
}

void check_one_pass_is_enough(const Scene& scene) {
    const float smallest = longest_ray_of(scene) / 65'000;
    if (scene.step < smallest && is_software_driver()) {
        fail(
            "step: software OpenGL would cut these rays short; use {:.3f} or more, or `voxlab "
            "render`",
            smallest + 0.001f);
    }
}

}  // namespace voxlab

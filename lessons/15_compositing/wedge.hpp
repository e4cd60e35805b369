// A ray whose colour can be worked out on paper: through an even fog that brightens steadily from
// black where the ray starts to white where the fog ends.
#pragma once

#include <cmath>

#include "scene/scene.hpp"

namespace wedge {

constexpr int length = 32;       ///< In voxels.
constexpr float opacity = 0.1f;  ///< Of each.

/// Voxel j holds j, so a sample's value is its distance along the ray.
inline voxlab::Scene scene(float step) {
    const auto distance = [](glm::ivec3 voxel) { return voxel.y; };
    const voxlab::Grid grid{.size = {1, length + 2, 1}};
    voxlab::Scene fog;
    fog.volume = std::make_shared<const voxlab::Volume>(voxlab::make_volume(grid, distance));
    fog.step = step;
    fog.background = glm::vec3(0);
    fog.transfer = {{{0, {0, 0, 0, opacity}}, {length, {1, 1, 1, opacity}}, {length, {}}}};
    return fog;
}

constexpr voxlab::Ray ray{{0, 0, 0}, {0, 1, 0}};

/// The volume rendering integral along that ray.
inline double exact_brightness() {
    const double depth = -length * std::log(1.0 - opacity);
    return (1 - std::exp(-depth)) / depth - std::exp(-depth);
}

}  // namespace wedge

// What a scene can ask for beyond plain compositing of one volume. A renderer or a lesson lists
// those that it draws, so a new one is refused or left out, by name, by all that have not learnt
// it.
#pragma once

#include <set>
#include <string>

#include "scene/scene.hpp"

namespace voxlab {

enum class Feature {
    lighting,
    gradient_opacity,
    clip,
    transfer_2d,
    isosurfaces,
    cut_faces,
    jitter,
    preintegration,
    light,
    shadows,
    mode_mip,
    mode_average,
    mode_distance,
    mode_isosurface,
    meshes,
    more_layers,
    count
};

using Features = std::set<Feature>;

/// The key of a scene file that asks for it.
std::string key_of(Feature feature);

/// Those that any of the `keys` asks for.
Features features_with_keys(const std::vector<std::string>& keys);

/// Turns off all but the `kept` features. Returns those that were on.
Features leave_out_all_but(Scene& scene, const Features& kept);

}  // namespace voxlab

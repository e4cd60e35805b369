// Which way a volume's values rise, and how steeply (lesson 16).
#pragma once

#include "volume/sampling.hpp"

namespace voxlab {

/// A gradient's length. Values near 1e30 or 1e-20 have squares that no float can hold.
inline float magnitude_of(glm::vec3 gradient) {
    return static_cast<float>(glm::length(glm::dvec3(gradient)));
}

/// Whether this volume has such gradients. The fast renderers take care only if it has.
inline bool has_extreme_gradients(const Volume& volume) {
    const float spacing = volume.grid().smallest_spacing(), usual = volume.usual_range().width();
    return volume.range().width() > 1e17f * spacing || (usual > 0 && usual < 1e-9f * spacing);
}

/// Central differences. The results are in world directions, in data units per world unit.
class Gradients {
public:
    explicit Gradients(const Volume& volume)
        // Like normals, gradients go from voxel to world coordinates by the inverse transpose.
        // For a grid along the world's axes, that just divides by the spacing.
        : volume_(volume), to_world_(glm::transpose(glm::mat3(volume.grid().world_to_voxel()))) {}

    /// At any position in voxel coordinates, from six trilinear samples a whole voxel away.
    glm::vec3 at(glm::vec3 position) const {
        return differences(position, [&](glm::vec3 p) { return sample_trilinear(volume_, p); });
    }

    /// At a voxel's centre, where the six samples are simply its neighbours.
    glm::vec3 at_voxel(glm::ivec3 voxel) const {
        return differences(voxel, [&](glm::ivec3 p) { return volume_.at(p); });
    }

private:
    template <class Point, class Field>
    glm::vec3 differences(Point p, const Field& f) const {
        const Point x(1, 0, 0), y(0, 1, 0), z(0, 0, 1);
        const glm::vec3 rise(f(p + x) - f(p - x), f(p + y) - f(p - y), f(p + z) - f(p - z));
        return to_world_ * (rise / 2.0f);
    }

    const Volume& volume_;
    glm::mat3 to_world_;
};

}  // namespace voxlab

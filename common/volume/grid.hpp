// Where a volume's voxels lie in the world.
#pragma once

#include <cstddef>
#include <glm/glm.hpp>

namespace voxlab {

/// Three coordinate systems meet here:
///   voxel    the centre of voxel (i, j, k) is the point (i, j, k);
///   texture  the volume's box, which reaches half a voxel past the outer centres, is 0 to 1;
///   world    where the camera lives, in the unit of `spacing` (millimetres, for scans).
struct Grid {
    glm::ivec3 size{1};
    glm::vec3 spacing{1};
    glm::vec3 origin{0};      ///< The centre of voxel (0, 0, 0).
    glm::mat3 axes{1};        ///< Its columns are the unit directions of i, j and k.
    bool anatomical = false;  ///< World x, y and z point to a patient's left, back and head.

    /// Where the world's (0, 0, 0) is in the file's own coordinates. It is 0, unless the file puts
    /// its origin more than `farthest_origin` voxels away, as a map does, where floats could not
    /// tell one voxel from the next. Whatever a user reads or types is in the file's coordinates.
    glm::dvec3 anchor{0};
    static constexpr double farthest_origin = 32768;

    std::size_t count() const { return static_cast<std::size_t>(size.x) * size.y * size.z; }

    /// A voxel's place in memory: x runs fastest, then y, then z.
    std::size_t offset(glm::ivec3 voxel) const {
        return (static_cast<std::size_t>(voxel.z) * size.y + voxel.y) * size.x + voxel.x;
    }

    /// The unit of steps and of opacity.
    float smallest_spacing() const { return glm::min(spacing.x, glm::min(spacing.y, spacing.z)); }

    glm::vec3 extent() const { return glm::vec3(size) * spacing; }
    float radius() const { return glm::length(extent()) / 2; }
    glm::vec3 center() const { return to_world(glm::vec3(size - 1) / 2.0f); }
    glm::vec3 to_world(glm::vec3 voxel) const { return origin + axes * (voxel * spacing); }

    glm::mat4 voxel_to_world() const;
    glm::mat4 texture_to_world() const;
    glm::mat4 world_to_voxel() const { return glm::inverse(voxel_to_world()); }
    glm::mat4 world_to_texture() const { return glm::inverse(texture_to_world()); }

    /// The same box, cut into another number of voxels.
    Grid resized(glm::ivec3 new_size) const;

    bool operator==(const Grid&) const = default;
};

/// A grid along the world's axes with its middle at the world's origin.
Grid centered_grid(glm::ivec3 size, glm::vec3 spacing);

inline glm::vec3 transform_point(const glm::mat4& matrix, glm::vec3 point) {
    return matrix * glm::vec4(point, 1);
}

inline glm::vec3 transform_direction(const glm::mat4& matrix, glm::vec3 direction) {
    return matrix * glm::vec4(direction, 0);
}

}  // namespace voxlab

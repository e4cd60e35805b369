// Object order: each voxel is thrown at the picture, where it leaves a soft round mark (lesson 18).
#pragma once

#include <climits>

#include "image/image.hpp"
#include "scene/scene.hpp"

namespace voxlab {

struct Splatting {
    float kernel = 0.5f;  ///< The standard deviation of a voxel's bell, in voxels.

    /// A reduced copy of the scene's volume to draw in its place. Opacities keep their meaning.
    const Volume* stand_in = nullptr;
};

/// The scene's picture, or an Error if it needs more than Part III's compositing and clip shapes.
/// Given rows, it is only the band from `first_row` up to, but not including, `end_row`.
Image render_splats(const Scene& scene, const Splatting& how = {}, int first_row = 0,
                    int end_row = INT_MAX);

/// The size to reduce a volume to, so that it has at most `most_voxels`, all near to cubes.
glm::ivec3 draft_size(const Grid& grid, std::size_t most_voxels);

}  // namespace voxlab

// Putting slices that are unevenly spaced, or shifted against each other, onto a regular grid.
#pragma once

#include "volume/volume.hpp"

namespace voxlab {

/// Where each slice's first voxel lies against the first slice's: x and y in voxels, and z in world
/// units along the normal, rising.
using SlicePlaces = std::vector<glm::dvec3>;

/// The narrowest gap that is no accident. There must be two slices.
double finest_gap(const SlicePlaces& places);

/// `stacked` itself if its slices lie evenly, and square above each other. Otherwise a volume that
/// is large enough for them all, interpolated between them, with a notice.
Volume on_regular_grid(Volume stacked, const SlicePlaces& places);

/// Throws if `size` is out of all proportion to the voxels that there are to fill it from.
glm::ivec3 checked_growth(glm::dvec3 size, std::size_t stored);

}  // namespace voxlab

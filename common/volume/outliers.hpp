// Telling a volume's real values from hot pixels, and from a number that only marks "no data".
#pragma once

#include "volume/volume.hpp"

namespace voxlab {

/// A few thousand voxels, scattered evenly; all of them, in a volume that has no more.
std::vector<glm::ivec3> scattered_voxels(const Grid& grid);

/// What Volume::usual_range() returns.
Interval find_usual_range(const Volume& volume);

}  // namespace voxlab

// The .dat files of visualisation lectures (lesson 05): three 16-bit sizes, then one 16-bit number
// for each voxel, of which 12 bits are used. All are little-endian, and x runs fastest.
#pragma once

#include "base/files.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// The format holds no spacing, so the voxels are cubes of side 1.
Volume read_dat(const Path& path);

/// The values must be whole numbers from 0 to 65535.
void write_dat(const Volume& volume, const Path& path);

}  // namespace voxlab

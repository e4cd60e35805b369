// What kind of data a volume holds, as far as a look at some of its voxels tells.
#pragma once

#include <optional>

#include "volume/volume.hpp"

namespace voxlab {

/// Values from the box's faces, where the background is, in rising order. Of a single slice, they
/// are from its edges.
std::vector<float> values_at_faces(const Volume& volume);

/// If the volume is a mask or a map of labels, the values that it holds, in rising order; else
/// none.
std::vector<float> labels_of(const Volume& volume);

/// What share of the voxels has a value above `value`.
float share_above(const Volume& volume, float value);

/// The axis along which the volume is a mere sheet, if there is one.
std::optional<int> thin_axis(const Grid& grid);

}  // namespace voxlab

// Drawing a slice of a volume where it lies in the world (lesson 05).
#pragma once

#include "fixed_pipeline/matrices.hpp"
#include "geometry/slice_stack.hpp"

namespace voxlab {

/// As load_camera(), but vertices are then given in the volume's texture coordinates.
void load_volume_camera(const Frame& frame, const Camera& camera, const Grid& grid);

/// One quad, with the whole of the current 2D texture on it. Lesson 08 uses several texture
/// `units`.
void draw_slice(const StackSlice& slice, int units = 1);

}  // namespace voxlab

// A volume, and its gradients, as 3D textures (lessons 11 and 21).
// A volume with a side past the driver's limit is reduced to fit, with a notice.
#pragma once

#include <optional>

#include "gl/texture.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// The volume's size, cut down to the driver's limit; and the volume at that size, if it differs.
glm::ivec3 size_on_gpu(const Volume& volume);
std::optional<Volume> reduced_to_fit(const Volume& volume);

/// One channel, from 0 at the volume's lowest value to 1 at its highest.
Texture upload_volume(const Volume& volume);

/// The values themselves, as floats. Fractions of the range would round them.
Texture upload_values(const Volume& volume);

/// Each voxel's gradient in world directions, divided by gradient_scale(). It has one more layer of
/// texels on every side, so that it is right in the half voxel beyond the outer centres too.
Texture upload_gradients(const Volume& volume);

/// About the steepest gradient that the volume could have: its whole range within one voxel.
float gradient_scale(const Volume& volume);

}  // namespace voxlab

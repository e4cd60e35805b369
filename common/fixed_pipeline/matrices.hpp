// Handing a camera to the fixed pipeline (lesson 03).
#pragma once

#include "gl/frame.hpp"
#include "scene/camera.hpp"

namespace voxlab {

/// Binds `frame` and replaces both of OpenGL's matrices, so that vertices are given in the world.
/// The modelview matrix is left as the current one.
void load_camera(const Frame& frame, const Camera& camera);

}  // namespace voxlab

// For the lessons that work out their pixels themselves.
#pragma once

#include "gl/framebuffer.hpp"

namespace voxlab {

/// Computes a frame's pixels on the CPU, on all cores. `color_at` gets each one's centre, in
/// fractions of the frame.
void draw_pixels(const Frame& frame, const std::function<glm::vec3(glm::vec2 point)>& color_at);

}  // namespace voxlab

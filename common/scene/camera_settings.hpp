#pragma once

#include "scene/camera.hpp"
#include "settings/settings.hpp"

namespace voxlab {

/// Declares the group `camera`. The mouse is its control, so the panel leaves it out.
void add_camera_settings(Settings& settings, Camera& camera, glm::dvec3 anchor = glm::dvec3(0));

}  // namespace voxlab

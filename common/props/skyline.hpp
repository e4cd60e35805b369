// A waterfront at night (lesson 35), in metres. It faces -y, and the water is at z = 0.
#pragma once

#include "props/model.hpp"
#include "scene/camera.hpp"

namespace voxlab::skyline {

constexpr glm::vec3 moon_center{-62, 330, 170};

/// A place on the big wheel's rim that a tower hides from the front.
constexpr glm::vec3 hidden_neon{7, -4, 27};

/// A paint is the light that a surface sends, which may be far above 1. Its fourth number is 1 for
/// neon, which is marked to glow, and 0 for all else, such as the moon and the windows.
/// The sky is part of the model, and so are the reflections: a dimmer copy of it, upside down.
Model model();

Camera camera();

}  // namespace voxlab::skyline

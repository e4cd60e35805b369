#pragma once

#include "scene/scene.hpp"

namespace voxlab {

/// A small scene in which everything is drawn at random: the volume's type, size, spacing and
/// orientation, the camera (inside the box too), the mode, and each feature but meshes.
Scene random_scene(int seed);

/// All its settings, for a failure's message.
std::string describe(Scene scene);

/// The ray casters that this build has.
std::vector<std::string> renderer_names();

}  // namespace voxlab

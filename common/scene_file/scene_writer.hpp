#pragma once

#include "scene_file/input.hpp"

namespace voxlab {

/// The text of a scene file, to be kept in `folder`, that loads as `scene` again. It leaves out the
/// keys that have their plain defaults.
std::string scene_file_text(const Scene& scene, const VolumeOrigin& origin, const Path& folder);

}  // namespace voxlab

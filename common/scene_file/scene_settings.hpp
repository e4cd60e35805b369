#pragma once

#include "base/files.hpp"
#include "scene/scene.hpp"
#include "settings/settings.hpp"

namespace voxlab {

/// The keys of a scene file, all but `volume`, as settings bound to `scene`.
/// Files that they name are looked for in `folder`.
Settings scene_settings(Scene& scene, const Path& folder = {});

}  // namespace voxlab

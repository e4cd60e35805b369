#pragma once

#include "base/files.hpp"
#include "scene/scene.hpp"
#include "settings/settings.hpp"

namespace voxlab {

/// The keys of a scene file, all but `volume`, as settings bound to `scene`.
/// Files that they name are looked for in `folder`.
Settings scene_settings(Scene& scene, const Path& folder = {});

/// Turns off every feature that is off by default, except those whose `keys` are given. Returns the
/// keys of those that were on.
std::vector<std::string> turn_off_all_but(Scene& scene, const std::vector<std::string>& keys);

}  // namespace voxlab

// Clip shapes as JSON: [{"sphere": {"center": [0, 0, 0], "radius": 50}}, ...].
#pragma once

#include "scene/clip.hpp"
#include "settings/settings.hpp"

namespace voxlab {

std::vector<ClipShape> clip_from_json(const Json& list, glm::dvec3 anchor);
Json json_of(const std::vector<ClipShape>& shapes, glm::dvec3 anchor);

}  // namespace voxlab

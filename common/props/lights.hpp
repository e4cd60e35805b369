// A swarm of coloured lights for the hall (lesson 33).
#pragma once

#include <glm/glm.hpp>

namespace voxlab {

struct PointLight {
    glm::vec3 position{0};
    glm::vec3 color{1};
};

/// Light number `index` after `seconds`. Some wind round the columns or the ball, some roam over
/// the floor, and the rest drift under the vault and along the walls.
PointLight hall_light(int index, float seconds);

}  // namespace voxlab

// A vaulted hall with two rows of columns (lessons 33 and 34). It is measured in metres, and runs
// along y with its floor at z = 0.
#pragma once

#include "props/model.hpp"
#include "scene/camera.hpp"

namespace voxlab::hall {

constexpr float half_width = 7;
constexpr float half_length = 14;
constexpr float vault_radius = 3.2f;
constexpr float vault_base = 6.6f;  ///< The height of the vault's axis.
constexpr float column_height = 4.2f;
constexpr int column_count = 14;
constexpr glm::vec3 ball_center{0, 11.5f, 2.95f};

/// Where a column stands on the floor.
glm::vec3 column_foot(int index);

/// A paint's fourth number is its gloss. The walls and the roof have only an inner side, so with
/// culling on the hall can be looked into from outside.
Model model();

/// A sheet of glass that stands across the nave.
Model glass();

Camera camera();

}  // namespace voxlab::hall

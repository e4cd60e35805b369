// A biopsy needle, turned as on a lathe.
#pragma once

#include "scene/scene.hpp"

namespace voxlab {

struct Instrument {
    glm::vec3 tip{0};
    glm::vec3 direction{0, 0, 1};  ///< From the tip to the handle, of any length.
    float length = 1;

    /// The middle of the handle.
    glm::vec3 grip() const;

    /// The shaft, its depth marks, the collar and the handle, each in its own colour.
    std::vector<SceneMesh> meshes() const;

    bool operator==(const Instrument&) const = default;
};

/// Right through the volume, from the viewer's upper right.
Instrument instrument_through(const Grid& grid, const Camera& camera);

}  // namespace voxlab

// The points by which a clip shape is taken hold of, and what dragging each does (lesson 24).
#pragma once

#include "scene/camera.hpp"
#include "scene/clip.hpp"

namespace voxlab {

struct Grip {
    enum class Job { move, resize, tilt };

    Job job = Job::move;
    glm::vec3 place{0};
    glm::vec3 rail{0};  ///< The unit direction that it slides along. Zero: across the picture.
    int face = 0;       ///< Of a box: 0 to 2 at its least x, y and z, and 3 to 5 at its greatest.
};

/// A plane has no size of its own, so it is given a `reach`, in world units.
std::vector<Grip> grips_of(const ClipShape& shape, const Camera& camera, float reach);

/// How far `grip` has gone once the mouse, which took it on the ray `from`, is on the ray `to`.
glm::vec3 travel(const Grip& grip, const Ray& from, const Ray& to);

/// `shape` after one of its grips has gone by `shift`. It is never turned inside out.
ClipShape dragged(const ClipShape& shape, const Grip& grip, glm::vec3 shift);

/// Lines that show where a shape is, each as a run of points in the world.
using Wire = std::vector<glm::vec3>;
std::vector<Wire> wires_of(const ClipShape& shape, float reach);

}  // namespace voxlab

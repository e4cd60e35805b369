// The part of space that an eye sees through a window.
#pragma once

#include "scene/camera.hpp"
#include "visibility/polygon.hpp"

namespace voxlab {

/// What is in front of all these planes, each of which passes through the eye.
using Frustum = std::vector<Plane>;

/// What `eye` sees through a convex window, whose corners look counter-clockwise from there.
inline Frustum frustum_through(glm::vec3 eye, const std::vector<glm::vec3>& window) {
    Frustum frustum;
    glm::vec3 from = window.back();
    for (const glm::vec3& to : window) {
        // A tiny edge has no trustworthy direction. Leaving it out can only let more through.
        const glm::vec3 inward = glm::cross(to - from, from - eye);
        if (glm::length(inward) > 1e-3f * glm::distance(from, eye)) {
            frustum.push_back(plane_through(eye, inward));
        }
        from = to;
    }
    return frustum;
}

/// Of a perspective camera.
inline Frustum frustum_of(const Camera& camera, float aspect) {
    const auto corner = [&](float x, float y) { return camera.ray_through({x, y}, aspect).at(1); };
    return frustum_through(camera.eye, {corner(0, 0), corner(1, 0), corner(1, 1), corner(0, 1)});
}

}  // namespace voxlab

// Lighting a sample as if it were a piece of surface (lesson 16).
#pragma once

#include "scene/scene.hpp"
#include "volume/gradient.hpp"

namespace voxlab {

/// How much of one light a surface scatters, and how much it mirrors towards the eye.
struct Reflection {
    float diffuse = 0;
    float specular = 0;
};

/// Phong's model, with the gradient as the normal. The directions have length 1.
inline Reflection phong(glm::vec3 gradient, glm::vec3 to_light, glm::vec3 to_eye, float shininess) {
    // Inside a uniform material there is no surface. Count it as facing the light, and dull.
    const float steepness = magnitude_of(gradient);
    if (steepness == 0) return {1, 0};

    // A boundary in a volume can be seen from either side, so the normal's sign must not matter.
    const glm::vec3 normal = gradient / steepness;
    const glm::vec3 mirrored = glm::reflect(-to_light, normal);
    return {glm::abs(glm::dot(normal, to_light)),
            glm::pow(glm::max(glm::dot(mirrored, to_eye), 0.0f), shininess)};
}

/// A colour under white light. The highlight keeps the light's colour, not the material's.
inline glm::vec3 lit(glm::vec3 color, Reflection reflection, const Lighting& lighting) {
    return color * (lighting.ambient + lighting.diffuse * reflection.diffuse) +
           lighting.specular * reflection.specular;
}

}  // namespace voxlab

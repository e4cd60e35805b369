// The mean material over a range of values (lesson 26).
// Opacities do not add up, but extinctions do, so means are taken of those.
#pragma once

#include <functional>
#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "transfer/curve.hpp"

namespace voxlab {

/// From a material (r, g, b, opacity) to (r·τ, g·τ, b·τ, τ), where opacity = 1 - exp(-τ).
inline glm::vec4 to_extinction(glm::vec4 material) {
    const float extinction = -glm::log(1 - glm::min(material.a, 0.9999f));
    return extinction * glm::vec4(glm::vec3(material), 1);
}

inline glm::vec4 from_extinction(glm::vec4 weighted) {
    if (weighted.a <= 0) return glm::vec4(0);
    return {glm::vec3(weighted) / weighted.a, 1 - glm::exp(-weighted.a)};
}

/// The one material that absorbs and glows as a segment does whose value runs evenly over
/// `values`. `kinks` are the values, in rising order, between which `material_of` is smooth.
glm::vec4 mean_material(Interval values, std::span<const float> kinks,
                        const std::function<glm::vec4(float value)>& material_of);

/// Entry i is the sum of to_extinction() over the first i of `entries - 1` equal parts of
/// `domain`. The difference of two entries, over their distance, is the mean between them.
std::vector<glm::vec4> running_sums(Interval domain, int entries,
                                    const std::function<glm::vec4(float value)>& material_of);

/// For each row, the integral of to_extinction() over the values from the first row up to it.
std::vector<glm::vec4> integrals_up_to_rows(const TransferFunction& transfer);

}  // namespace voxlab

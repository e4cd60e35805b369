// Lesson 15's compositing, for the later lessons that change only what a sample looks like.
#pragma once

#include "image/blend.hpp"
#include "rays/samples.hpp"
#include "transfer/opacity.hpp"

namespace voxlab {

/// A material (a straight colour and an opacity) as a premultiplied layer of some thickness.
inline glm::vec4 layer(glm::vec4 material, float thickness) {
    if (material.a == 0) return glm::vec4(0);
    const float opacity = corrected_opacity(glm::min(material.a, 1.0f), thickness);
    return premultiply({glm::vec3(material), opacity});
}

/// The premultiplied colour that a ray gathers, if `material_of(sample)` says what each sample is.
template <class Function>
glm::vec4 gather(const RaySamples& samples, const Function& material_of) {
    glm::vec4 gathered(0);
    for (const Sample& sample : samples) {
        gathered = over(gathered, layer(material_of(sample), sample.thickness));
        if (gathered.a > nearly_opaque) break;
    }
    return gathered;
}

}  // namespace voxlab

// Lesson 15's compositing, for the reference renderer and for the later lessons.
#pragma once

#include <functional>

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

/// Puts the premultiplied `layer_of` each of `samples` behind those before it, until they are
/// `opaque_enough` together. `note` is told the sum after each.
template <class Samples, class LayerOf, class Note = std::identity>
glm::vec4 gather_layers(const Samples& samples, float opaque_enough, const LayerOf& layer_of,
                        const Note& note = {}) {
    glm::vec4 gathered(0);
    for (const auto& sample : samples) {
        gathered = over(gathered, layer_of(sample));
        static_cast<void>(note(gathered));
        if (gathered.a > opaque_enough) break;
    }
    return gathered;
}

/// The premultiplied colour that a ray gathers, if `material_of(sample)` says what each sample is.
template <class Function>
glm::vec4 gather(const RaySamples& samples, const Function& material_of) {
    return gather_layers(samples, nearly_opaque, [&](const Sample& sample) {
        return layer(material_of(sample), sample.thickness);
    });
}

}  // namespace voxlab

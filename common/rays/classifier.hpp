// From a sample to its colour and opacity, straight from the scene's rows and widgets.
#pragma once

#include "rays/samples.hpp"
#include "volume/gradient.hpp"

namespace voxlab {

/// The values between which a scene's materials change smoothly, in rising order.
std::vector<float> material_kinks(const Scene& scene);

class Classifier {
public:
    explicit Classifier(const Scene& scene);

    /// A straight colour, and the opacity of a layer one smallest spacing thick.
    glm::vec4 operator()(const RaySamples& samples, const Sample& sample) const;

    /// The same for a lone value, which has no segment to be averaged over. The gradient's
    /// magnitude is costly, so `steepness()` is called only if the answer depends on it.
    template <class Steepness>
    glm::vec4 of_value(float value, const Steepness& steepness) const {
        return faded(material(value, has_widgets() ? steepness() : 0), steepness);
    }

private:
    bool has_widgets() const { return !scene_.transfer_2d.widgets.empty(); }

    glm::vec4 material(float value, float magnitude) const {
        return has_widgets() ? scene_.transfer_2d(value, magnitude) : scene_.transfer(value);
    }

    template <class Steepness>
    glm::vec4 faded(glm::vec4 color, const Steepness& steepness) const {
        if (color.a > 0 && !scene_.gradient_opacity.points.empty()) {
            color.a = glm::min(color.a * scene_.gradient_opacity(steepness()), 1.0f);
        }
        return color;
    }

    const Scene& scene_;
    Gradients gradients_;
    std::vector<float> kinks_;
};

}  // namespace voxlab

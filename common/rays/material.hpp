// What a place in a scene looks like: classified, faded where it is flat, and lit from the eye.
// This is lesson 16's result, for the lessons that change something else.
#pragma once

#include <optional>

#include "rays/classifier.hpp"
#include "rays/phong.hpp"

namespace voxlab {

/// Each answer is a straight colour and an opacity, as from a transfer function.
class Materials {
public:
    explicit Materials(const Scene& scene) : Materials(scene, *scene.volume) {}

    /// With `volume` in place of the scene's own.
    Materials(const Scene& scene, const Volume& volume)
        : scene_(scene), volume_(volume), classify_(scene), gradients_(volume) {}

    glm::vec4 at(const Sample& sample, glm::vec3 to_eye) const {
        return look(sample.value, to_eye, [&] { return gradients_.at(sample.position); });
    }

    glm::vec4 at_voxel(glm::ivec3 voxel, glm::vec3 to_eye) const {
        return look(volume_.at(voxel), to_eye, [&] { return gradients_.at_voxel(voxel); });
    }

private:
    template <class Function>
    glm::vec4 look(float value, glm::vec3 to_eye, const Function& find_gradient) const {
        std::optional<glm::vec3> found;  // Fading and lighting share one gradient.
        const auto gradient = [&] { return found ? *found : found.emplace(find_gradient()); };

        const glm::vec4 material =
            classify_.of_value(value, [&] { return magnitude_of(gradient()); });
        const Lighting& lighting = scene_.lighting;
        if (material.a == 0 || !lighting.enabled) return material;
        const Reflection reflection = phong(gradient(), to_eye, to_eye, lighting.shininess);
        return {lit(material, reflection, lighting), material.a};
    }

    const Scene& scene_;
    const Volume& volume_;
    Classifier classify_;
    Gradients gradients_;
};

}  // namespace voxlab

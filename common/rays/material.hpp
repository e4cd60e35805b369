// What a place in a scene looks like: classified, faded where it is flat, and lit from the eye.
// This is lesson 16's result, for the lessons that change something else.
#pragma once

#include "rays/phong.hpp"
#include "rays/samples.hpp"
#include "volume/gradient.hpp"

namespace voxlab {

/// Each answer is a straight colour and an opacity, as from a transfer function.
class Materials {
public:
    explicit Materials(const Scene& scene) : Materials(scene, *scene.volume) {}

    /// With `volume` in place of the scene's own.
    Materials(const Scene& scene, const Volume& volume)
        : scene_(scene), volume_(volume), gradients_(volume) {}

    glm::vec4 at(const Sample& sample, glm::vec3 to_eye) const {
        return look(sample.value, to_eye, [&] { return gradients_.at(sample.position); });
    }

    glm::vec4 at_voxel(glm::ivec3 voxel, glm::vec3 to_eye) const {
        return look(volume_.at(voxel), to_eye, [&] { return gradients_.at_voxel(voxel); });
    }

private:
    template <class Function>
    glm::vec4 look(float value, glm::vec3 to_eye, const Function& find_gradient) const {
        const Lighting& lighting = scene_.lighting;
        const bool fades = !scene_.gradient_opacity.points.empty();
        glm::vec4 material = scene_.transfer(value);
        if (material.a == 0 || !(fades || lighting.enabled)) return material;

        const glm::vec3 gradient = find_gradient();
        if (fades) material.a *= scene_.gradient_opacity(magnitude_of(gradient));
        if (!lighting.enabled) return material;
        const Reflection reflection = phong(gradient, to_eye, to_eye, lighting.shininess);
        return {lit(material, reflection, lighting), material.a};
    }

    const Scene& scene_;
    const Volume& volume_;
    Gradients gradients_;
};

}  // namespace voxlab

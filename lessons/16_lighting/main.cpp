// Lesson 16: a volume has no surfaces, but its gradient says which way one would face.
#include <array>

#include "rays/layers.hpp"
#include "rays/phong.hpp"
#include "volume/gradient.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// A far-away light that moves with the camera.
struct Lamp {
    glm::vec2 degrees{0};  ///< To the right of the eye, and above it.
    glm::vec3 color{1};

    /// Towards the lamp, with length 1.
    glm::vec3 direction(const Camera& camera, glm::vec3 to_eye) const {
        const glm::vec2 sine = glm::sin(glm::radians(degrees));
        const glm::vec2 cosine = glm::cos(glm::radians(degrees));
        return glm::normalize(cosine.y * (cosine.x * to_eye + sine.x * camera.right()) +
                              sine.y * camera.upward());
    }
};

/// The directions that lighting needs. They are the same all along a ray.
struct Directions {
    glm::vec3 to_eye;
    std::array<glm::vec3, 3> to_lamps{};
};

class LitVolume : public VolumeLesson {
public:
    explicit LitVolume(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "gradient_opacity", "lighting"}) {
        settings.add("lights", lamp_count, {1, 3}, "How many lights are on");
    }

    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);
        draw_pixels(frame, [&](glm::vec2 point) {
            const RaySamples samples(shown, shown.camera.ray_through(point, shown.aspect()));
            const Directions directions = directions_for(-samples.ray().direction);
            const auto material_of = [&](const Sample& here) { return paint(here, directions); };
            return over(gather(samples, material_of), shown.background);
        });
    }

protected:
    Directions directions_for(glm::vec3 to_eye) const {
        Directions all{to_eye};
        for (int i = 0; i < 3; ++i) all.to_lamps[i] = lamps[i].direction(scene.camera, to_eye);
        return all;
    }

    /// A sample's straight colour and opacity. The gradient's direction lights it, and the
    /// gradient's magnitude fades it where there is no boundary.
    glm::vec4 paint(const Sample& sample, const Directions& directions) const {
        glm::vec4 material = scene.transfer(sample.value);
        if (material.a == 0) return material;

        const glm::vec3 gradient = gradient_at(sample.position);
        const Curve<float>& fade = scene.gradient_opacity;
        if (!fade.points.empty()) material.a *= fade(magnitude_of(gradient));
        return {shade(material, gradient, directions), material.a};
    }

    /// Central differences: on each axis, the slope from one voxel behind to one voxel ahead.
    virtual glm::vec3 gradient_at(glm::vec3 position) const { return gradients.at(position); }

    /// Phong's model, with the gradient as the normal. Light adds up, so each lamp's share is
    /// worked out as if it were alone.
    virtual glm::vec3 shade(glm::vec3 color, glm::vec3 gradient,
                            const Directions& directions) const {
        const Lighting& lighting = scene.lighting;
        if (!lighting.enabled) return color;
        glm::vec3 sum = lighting.ambient * color;
        for (int i = 0; i < lamp_count; ++i) {
            const auto [diffuse, specular] =
                phong(gradient, directions.to_lamps[i], directions.to_eye, lighting.shininess);
            sum += lamps[i].color *
                   (lighting.diffuse * diffuse * color + lighting.specular * specular);
        }
        return sum;
    }

    Gradients gradients{*scene.volume};
    std::array<Lamp, 3> lamps{{{{0, 0}, {0.5f, 0.5f, 0.5f}},         // grey, at the eye
                               {{-45, 40}, {0.7f, 0.6f, 0.45f}},     // warm, from the upper left
                               {{80, -10}, {0.15f, 0.27f, 0.5f}}}};  // blue, from the right
    int lamp_count = 3;
};

int main(int argc, char** argv) {
    return run_lesson<LitVolume>(argc, argv, {"Lighting", Pipeline::core, {840, 760}});
}

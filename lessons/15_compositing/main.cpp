// Lesson 15: every sample glows and absorbs. Gather them back to front, or front to back.
#include <cmath>

#include "rays/samples.hpp"
#include "transfer/opacity.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

enum class Order { front_to_back, back_to_front };

class Compositing : public VolumeLesson {
public:
    explicit Compositing(const Input& input) : VolumeLesson(input, {"step", "transfer"}) {
        settings.add("order", order, {"front_to_back", "back_to_front"}, "Which end comes first");
        settings.add("opaque_enough", opaque_enough, {0.5f, 1},
                     "Front to back: stop at this opacity");
    }

    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);
        draw_pixels(frame, [&](glm::vec2 point) {
            const RaySamples samples(shown, shown.camera.ray_through(point, shown.aspect()));
            return order == Order::front_to_back ? front_to_back(shown, samples)
                                                 : back_to_front(shown, samples);
        });
    }

protected:
    /// Each voxel of a segment lets 1 - `opacity` of the light through, and those shares multiply.
    virtual float alpha_of(float opacity, float thickness) const {
        return 1 - std::pow(1 - opacity, thickness);
    }

    /// The light that a sample's segment sends out (rgb), and the share that it stops (a).
    glm::vec4 layer_of(const Scene& shown, const Sample& sample) const {
        const glm::vec4 material = shown.transfer(sample.value);
        if (material.a == 0) return glm::vec4(0);
        const float alpha = alpha_of(material.a, sample.thickness);
        return {alpha * glm::vec3(material), alpha};
    }

    /// Follows the light: each layer dims what comes from behind it, and adds its own.
    glm::vec3 back_to_front(const Scene& shown, const RaySamples& samples) const {
        glm::vec3 light = shown.background;
        for (int i = samples.count() - 1; i >= 0; --i) {
            const glm::vec4 here = layer_of(shown, samples[i]);
            light = glm::vec3(here) + (1 - here.a) * light;
        }
        return light;
    }

    /// Starts at the eye. Each layer is multiplied by the transparency of all in front of it.
    glm::vec3 front_to_back(const Scene& shown, const RaySamples& samples) const {
        glm::vec4 gathered(0);
        for (const Sample& sample : samples) {
            gathered += (1 - gathered.a) * layer_of(shown, sample);
            if (gathered.a > opaque_enough) break;  // early termination
        }
        return glm::vec3(gathered) + (1 - gathered.a) * shown.background;
    }

    Order order = Order::front_to_back;
    float opaque_enough = nearly_opaque;
};

int main(int argc, char** argv) {
    return run_lesson<Compositing>(argc, argv, {"Compositing", Pipeline::core, {1000, 540}});
}

// Lesson 14: three ways to make one grey of all the samples along a ray.
#include <optional>

#include "rays/samples.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// What is the densest thing here?
float maximum(const RaySamples& samples) {
    float highest = samples[0].value;  // Not "0 so far": in a CT scan most values are negative.
    for (const Sample& sample : samples) highest = glm::max(highest, sample.value);
    return highest;
}

/// The mean value, with each sample weighted by the length that it stands for.
float average(const RaySamples& samples) {
    double sum = 0, thickness = 0;
    for (const Sample& sample : samples) {
        sum += sample.value * sample.thickness;  // The last segment is shorter, and counts less.
        thickness += sample.thickness;
    }
    return static_cast<float>(sum / thickness);
}

/// How far away is it? There is no answer if no value reaches `threshold`.
std::optional<float> distance_to(float threshold, const RaySamples& samples) {
    for (const Sample& sample : samples) {
        if (sample.value >= threshold) return sample.t;
    }
    return std::nullopt;
}

/// Values become greys through a window. In distance mode, nearer is brighter.
glm::vec3 color_of(const Scene& scene, Mode mode, const RaySamples& samples) {
    if (samples.count() == 0) return scene.background;  // The ray has missed the box.

    const Interval window = scene.window.of(mode);
    if (mode == Mode::mip) return glm::vec3(window.clamped_fraction(maximum(samples)));
    if (mode == Mode::average) return glm::vec3(window.clamped_fraction(average(samples)));

    const std::optional<float> t = distance_to(scene.threshold, samples);
    return t ? glm::vec3(1 - scene.depth_range().fraction(*t)) : scene.background;
}

/// Every pixel's ray goes through the same two stages: sample it, then reduce the samples.
void cast_rays(const Frame& frame, const Scene& scene, Mode mode) {
    draw_pixels(frame, [&](glm::vec2 point) {
        const RaySamples samples(scene, scene.camera.ray_through(point, scene.aspect()));
        return color_of(scene, mode, samples);
    });
}

class RayFunctions : public VolumeLesson {
public:
    explicit RayFunctions(const Input& input)
        : VolumeLesson(input, {"step", "window", "threshold"},
                       {Mode::mip, Mode::average, Mode::distance}) {}

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame), scene.mode); }
};

int main(int argc, char** argv) {
    return run_lesson<RayFunctions>(argc, argv, {"Ray functions", Pipeline::core, {960, 600}});
}

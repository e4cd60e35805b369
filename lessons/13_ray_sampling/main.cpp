// Lesson 13: no polygons. Each pixel sends a ray into the volume, and reads the values along it.
#include "rays/samples.hpp"
#include "rays/traversal.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

enum class Sampling { nearest, trilinear, voxels };

/// Hands each sample of `ray` to `visit`, near to far.
template <class Visit>
void walk(const Scene& scene, const Ray& ray, Sampling sampling, const Visit& visit) {
    const Volume& volume = *scene.volume;
    if (sampling == Sampling::voxels) {
        // From wall to wall: one sample for each voxel that the ray crosses, however briefly.
        const Ray in_voxels = ray.transformed(volume.grid().world_to_voxel());
        traverse_voxels(in_voxels, volume.size(), [&](glm::ivec3 voxel, Span span) {
            const float thickness = span.length() / volume.grid().smallest_spacing();
            visit(Sample{(span.enter + span.exit) / 2, thickness, voxel, volume.at(voxel)});
        });
        return;
    }
    // Uniform steps: the ray's span in the box is cut into segments, and each is sampled in its
    // middle. That is seldom a voxel's centre, so the value is a blend of the eight round it.
    for (Sample sample : RaySamples(scene, ray)) {
        if (sampling == Sampling::nearest) sample.value = sample_nearest(volume, sample.position);
        visit(sample);
    }
}

/// The highest value along the ray through a point of the picture, as a grey.
glm::vec3 cast_ray(const Scene& scene, glm::vec2 point, Sampling sampling) {
    std::optional<float> highest;
    walk(scene, scene.camera.ray_through(point, scene.aspect()), sampling,
         [&](const Sample& here) { highest = glm::max(highest.value_or(here.value), here.value); });
    if (!highest) return scene.background;
    return glm::vec3(scene.window.of(Mode::mip).clamped_fraction(*highest));
}

/// The mean of `rays` × `rays` rays, spread evenly over one pixel.
glm::vec3 pixel_color(const Scene& scene, glm::ivec2 pixel, int rays, Sampling sampling) {
    glm::vec3 sum(0);
    for (int y = 0; y < rays; ++y) {
        for (int x = 0; x < rays; ++x) {
            const glm::vec2 within = (glm::vec2(x, y) + 0.5f) / static_cast<float>(rays);
            sum += cast_ray(scene, (glm::vec2(pixel) + within) / glm::vec2(scene.size), sampling);
        }
    }
    return sum / static_cast<float>(rays * rays);
}

class RaySampling : public VolumeLesson {
public:
    explicit RaySampling(const Input& input)
        : VolumeLesson(input, {"step", "window"}, {Mode::mip}) {
        settings.add("sampling", sampling, {"nearest", "trilinear", "voxels"},
                     "Uniform steps with either filter, or voxel by voxel");
        settings.add("rays", rays, {1, 4}, "Rays along each side of a pixel");
    }

    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);
        draw_pixels(frame, [&](glm::vec2 point) {
            return pixel_color(shown, point * glm::vec2(shown.size), rays, sampling);
        });
    }

protected:
    Sampling sampling = Sampling::trilinear;
    int rays = 1;
};

int main(int argc, char** argv) {
    return run_lesson<RaySampling>(argc, argv,
                                   {"Sampling along a ray", Pipeline::core, {960, 600}, "engine"});
}

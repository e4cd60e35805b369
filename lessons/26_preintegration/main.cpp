// Lesson 26: a long step draws wood grain. Jitter hides it, and pre-integration removes it.
// Both cures are in shaders/26_preintegration/raycast.frag. Switch them on and off in the panel.
#include "gpu/ray_caster.hpp"
#include "volume/joint_histogram.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// The hardest case for sampling: all is clear but a shell, about a voxel and a half thick, round
/// the scene's threshold. Data of both signs has a second shell at the opposite value.
TransferFunction thin_shells(const Scene& scene) {
    const JointHistogram histogram = make_joint_histogram(*scene.volume);
    TransferFunction transfer;
    const auto add_shell = [&](float value, glm::vec3 color) {
        // A spike's width in values is the shell's thickness times the gradient's magnitude.
        const float half =
            0.75f * scene.grid().smallest_spacing() * histogram.typical_magnitude(value);
        transfer.points.push_back({value - half, {color, 0}});
        transfer.points.push_back({value, {color, 0.9f}});
        transfer.points.push_back({value + half, {color, 0}});
    };
    if (scene.threshold > 0 && -scene.threshold > scene.volume->range().low) {
        add_shell(-scene.threshold, ink::blue);
    }
    add_shell(scene.threshold, ink::orange);
    std::ranges::stable_sort(transfer.points, {}, &TransferFunction::Point::value);
    return transfer;
}

class Preintegration : public VolumeLesson {
public:
    explicit Preintegration(const Input& input)
        : VolumeLesson(input, {"step", "jitter", "preintegration", "transfer", "gradient_opacity",
                               "lighting", "isosurfaces", "refine", "clip"}) {
        // The step is longer than a shell is thick, so one ray lands in it and the next does not.
        scene.transfer = thin_shells(scene);
        scene.step = 2;
        scene.preintegration = true;
    }

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame)); }

protected:
    /// `jitter` defines JITTER: each pixel takes its samples at another place in their segments.
    /// `preintegration` defines PREINTEGRATION: a segment gets the mean of all the materials from
    /// its front value f to its back value b. That is (S(b) - S(f)) / (b - f), where S is the
    /// running sum of the extinction, which RayCaster keeps in a texture.
    void cast_rays(const Frame& frame, const Scene& shown) {
        caster.draw(frame, shown, "26_preintegration/raycast.frag");
    }

    RayCaster caster{shaders};
};

int main(int argc, char** argv) {
    return run_lesson<Preintegration>(
        argc, argv, {.title = "Pre-integration", .size = {840, 600}, .input = "orbital"});
}

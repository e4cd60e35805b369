// Lesson 21: the full GPU ray caster. Two passes find each ray's ends, and a third marches it.
#include "gpu/box_passes.hpp"
#include "gpu/scene_uniforms.hpp"
#include "transfer/opacity.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class GpuRaycaster : public VolumeLesson {
public:
    explicit GpuRaycaster(const Input& input)
        : VolumeLesson(input,
                       {"step", "transfer", "gradient_opacity", "lighting", "window", "threshold"},
                       {Mode::composite, Mode::mip, Mode::average, Mode::distance}) {
        settings.add("opaque_enough", opaque_enough, {0.5f, 1}, "A ray ends at this opacity")
            .shown_when([this] { return scene.mode == Mode::composite; });
    }

    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);

        // Passes 1 and 2, as in lesson 19: where each ray enters the box, and where it leaves.
        box.draw(shaders, shown, frame);

        // Pass 3. The #defines choose the ray function, and whether there is lighting.
        const Shader& shader =
            shaders.use_screen("21_gpu_raycaster/raycast.frag", shader_defines(shown));
        uniforms.apply(shader, shown);  // the volume, its gradients, the transfer function, ...
        shader.set("entry_points", box.entry());
        shader.set("exit_points", box.exit());
        shader.set("opaque_enough", opaque_enough);
        fill_frame();
    }

protected:
    BoxPasses box;
    SceneUniforms uniforms;
    float opaque_enough = nearly_opaque;
};

int main(int argc, char** argv) {
    return run_lesson<GpuRaycaster>(argc, argv, {"The GPU ray caster"});
}

// Lesson 20: the first ray caster on the GPU. Its loop is in shaders/20_first_raycaster/march.frag.
#include "gpu/box_passes.hpp"
#include "gpu/curve_texture.hpp"
#include "gpu/volume_texture.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// The scale and offset that take a texel of the volume, from 0 to 1 over `values`, to its place in
/// the table. It is the arithmetic of lessons 10 and 11, done once here and not for every sample.
glm::vec2 to_table(Interval values, const TransferTexture& table) {
    const Interval domain{table.domain().x, table.domain().y};
    const float entries = table.texture().size().x;
    const auto place = [&](float value) {
        return (domain.fraction(value) * (entries - 1) + 0.5f) / entries;
    };
    return {place(values.high) - place(values.low), place(values.low)};
}

class FirstRaycaster : public VolumeLesson {
public:
    explicit FirstRaycaster(const Input& input)
        : VolumeLesson(input, {"step", "transfer"}), volume_(upload_volume(*scene.volume)) {
        settings.add("stop", stop, {0, 1}, "How much of each ray to march");
    }

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame), stop); }

protected:
    /// Marches `fraction` of every pixel's ray.
    void cast_rays(const Frame& frame, const Scene& shown, float fraction) {
        table_.update(shown.transfer, shown.volume->range());
        box_.draw(shaders, shown, frame);  // Passes 1 and 2: where each ray enters and leaves.

        const Shader& shader = shaders.use_screen("20_first_raycaster/march.frag");
        shader.set("entry_points", box_.entry());
        shader.set("exit_points", box_.exit());
        shader.set("volume", volume_);
        shader.set("transfer", table_.texture());
        shader.set("to_table", to_table(shown.volume->range(), table_));
        shader.set("texture_to_world", glm::mat3(shown.grid().texture_to_world()));
        shader.set("step_length", shown.step_length());
        shader.set("smallest_spacing", shown.grid().smallest_spacing());
        shader.set("stop", fraction);

        frame.clear(shown.background);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // What the ray gathered, over the background.
        fill_frame();                                 // Pass 3.
        glDisable(GL_BLEND);
    }

    float stop = 1;

private:
    BoxPasses box_;
    Texture volume_;
    TransferTexture table_;
};

int main(int argc, char** argv) {
    return run_lesson<FirstRaycaster>(argc, argv, {"A first ray caster"});
}

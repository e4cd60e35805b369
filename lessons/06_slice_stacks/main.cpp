// Lesson 06: draw a whole volume as a stack of translucent slices, far to near.
#include "base/watch.hpp"
#include "fixed_pipeline/slice_quad.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "transfer/opacity.hpp"
#include "volume/slice.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class SliceStacks : public VolumeLesson {
public:
    explicit SliceStacks(const Input& input) : VolumeLesson(input, {"window"}) {
        scene.mode = Mode::mip;  // The mode in which the window has a slider.
        settings.add("opacity", opacity, {0.001f, 1, true, Interval{0, 1}},
                     "Opacity of a white layer as thick as a voxel's shortest side");
    }

    void draw(const Frame& frame) override {
        if (made_with.changed(window())) stacks.forget();
        const Camera camera = scene_for(frame).camera;
        const int axis = choose_axis();
        const TextureStack& stack = stacks.across(axis, frame);

        frame.clear(scene.background);
        load_volume_camera(frame, camera, stack.grid);
        glEnable(GL_BLEND);
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);  // "over"
        draw_slices(stack, far_to_near(stack.grid, camera, axis), slice_opacity(stack.grid, axis));
    }

protected:
    /// The stack whose slices face the eye most squarely; the others would be seen edge-on.
    virtual int choose_axis() const {
        const glm::vec3 sight = line_of_sight(scene.grid(), scene.camera);
        const glm::vec3 cosines = glm::abs(glm::inverse(scene.grid().axes) * sight);
        if (cosines.x > cosines.y && cosines.x > cosines.z) return 0;
        return cosines.y > cosines.z ? 1 : 2;
    }

    /// The more the line of sight slants, the further it goes from one slice to the next, and the
    /// more light each must stop: 1 - (1 - opacity) ^ thickness.
    virtual float slice_opacity(const Grid& grid, int axis) const {
        const float distance = sample_distance(grid, scene.camera, axis);
        return corrected_opacity(opacity, distance / scene.grid().smallest_spacing());
    }

    virtual void draw_slices(const TextureStack& stack, const std::vector<StackSlice>& slices,
                             float alpha) const {
        glEnable(GL_TEXTURE_2D);
        glColor4f(1, 1, 1, alpha);  // Each texel is multiplied by this.
        for (const StackSlice& slice : slices) {
            stack.slices[slice.index].bind();
            draw_slice(slice);
        }
    }

    Interval window() const { return scene.window.of(Mode::mip); }

    /// An intensity texture gives its one number as red, green, blue and alpha alike.
    Texture ramp_texture(const Volume& volume, int axis, int index) const {
        const auto to_texel = [ramp = window()](float value) {
            return ramp.clamped_fraction(value) * 65535;
        };
        const auto texels = cut_slice<std::uint16_t>(volume, axis, index, to_texel);
        return {texels.size(), GL_INTENSITY16, {GL_LUMINANCE, GL_UNSIGNED_SHORT, texels.data()}};
    }

    /// One stack across each axis. Each is made by ramp_texture() when it is first asked for.
    TextureStacks stacks{scene.volume, std::bind_front(&SliceStacks::ramp_texture, this)};
    Watch<Interval> made_with;  ///< Notices when the window is no longer that of the textures.
    float opacity = 0.1f;
};

int main(int argc, char** argv) {
    return run_lesson<SliceStacks>(argc, argv, {"Stacks of slices", Pipeline::fixed});
}

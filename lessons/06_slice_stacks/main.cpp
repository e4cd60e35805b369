// Lesson 06: draw a whole volume as a stack of translucent slices, far to near.

#include "fixed_pipeline/slice_quad.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "labels.hpp"
#include "transfer/opacity.hpp"
#include "volume/slice.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class SliceStacks : public VolumeLesson {
public:
    explicit SliceStacks(const Input& input)
        : VolumeLesson(input, {"window"},
                       {input.scene.mode == Mode::mip ? Mode::mip : Mode::composite}),
          labelled_(!input.is_scene_file) {
        if (scene.mode == Mode::mip) blend_ = Blend::maximum;
        scene.mode = Mode::mip;  // The mode in which the panel offers the window.
        if (!input.is_scene_file) scene.window.chosen = {window().at(0.13f), window().at(0.58f)};

        settings.add("blend", blend_, {"over", "maximum", "add"}, "How a slice joins the picture");
        settings.add("opacity", opacity_, {0.001f, 1, true, Interval{0, 1}},
                     "Of a white layer that is one smallest spacing thick");
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("stack", stack_, {"x", "y", "z", "facing"}, "Which of the stacks to draw");
        settings.add("every", every_, {1, 40}, "Draw only one slice in so many");
        settings.add("spread", spread_, {1, 4}, "Pull the slices apart by this factor");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "correction", "stacks"}, "What to show");
    }

    void draw(const Frame& frame) override {
        if (wants_draft()) stacks_.forget();
        ramp_ = window();
        frame.clear(scene.background);
        for (int pane = 0; pane < panes(); ++pane) {
            draw_stack(panes() == 1 ? frame : frame.pane(Rect{}.cell(pane, panes())), axis_in(pane),
                       view_ == View::correction ? pane == 1 : correction_);
        }
    }

    void annotate(const Overlay& overlay) override {
        for (int i = 0; i < panes() && labelled_; ++i) {
            label_stack(overlay.pane(Rect{}.cell(i, panes())), view_, i, scene.grid(), axis_in(i),
                        thickness(scene.grid(), axis_in(i)));
        }
    }

    bool wants_draft() const override { return ramp_ != window(); }

private:
    enum class Blend { over, maximum, add };
    enum class Stack { x, y, z, facing };

    int panes() const { return static_cast<int>(view_) + 1; }
    Interval window() const { return scene.window.of(Mode::mip); }

    int axis_in(int pane) const {
        if (view_ == View::stacks) return pane;
        return stack_ == Stack::facing ? facing_axis(scene.grid(), scene.camera)
                                       : static_cast<int>(stack_);
    }

    /// How much of the volume one slice stands for, in smallest spacings.
    float thickness(const Grid& grid, int axis) const {
        return every_ * sample_distance(grid, scene.camera, axis) / scene.grid().smallest_spacing();
    }

    /// An intensity texture gives its one number as red, green, blue and alpha alike.
    Texture ramp_texture(const Volume& volume, int axis, int index) const {
        const auto texels = cut_slice<std::uint16_t>(volume, axis, index, [&](float value) {
            return ramp_.clamped_fraction(value) * 65535;
        });
        return {texels.size(), GL_INTENSITY16, {GL_LUMINANCE, GL_UNSIGNED_SHORT, texels.data()}};
    }

    void draw_stack(const Frame& frame, int axis, bool corrected) {
        const Camera camera = scene_for(frame).camera;
        const TextureStack& stack = stacks_.across(axis, frame.coarse);
        std::vector<StackSlice> slices = far_to_near(stack.grid, camera, axis);
        if (reversed_) std::ranges::reverse(slices);

        // A coarse stack has fewer slices, which we make up for even when showing the mistake.
        const float layers = corrected ? thickness(stack.grid, axis)
                                       : stack.grid.spacing[axis] / scene.grid().spacing[axis];
        const float opacity =
            blend_ == Blend::add ? opacity_ * layers : corrected_opacity(opacity_, layers);

        glEnable(GL_BLEND);
        glBlendEquation(blend_ == Blend::maximum ? GL_MAX : GL_FUNC_ADD);
        glBlendFunc(GL_SRC_ALPHA, blend_ == Blend::add ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
        load_volume_camera(frame, camera, stack.grid);
        for (StackSlice slice : slices) {
            if (slice.index % every_ != every_ / 2) continue;
            slice.depth = 0.5f + (slice.depth - 0.5f) * spread_;
            glEnable(GL_TEXTURE_2D);
            stack.slices[slice.index].bind();
            glColor4f(1, 1, 1, opacity);  // Each texel is multiplied by this.
            draw_slice(slice);
            if (spread_ > 1) draw_outline(slice);
        }
    }

    TextureStacks stacks_{scene.volume, std::bind_front(&SliceStacks::ramp_texture, this)};
    Interval ramp_;  ///< The window that the textures were made with.
    bool labelled_;
    Blend blend_ = Blend::over;
    float opacity_ = 0.1f;
    bool correction_ = true;
    Stack stack_ = Stack::facing;
    int every_ = 1;
    float spread_ = 1;
    bool reversed_ = false;
    View view_ = View::picture;
};

int main(int argc, char** argv) {
    return run_lesson<SliceStacks>(argc, argv, {"Stacks of slices", Pipeline::fixed});
}

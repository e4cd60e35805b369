// Lesson 06's figures: each stack, its slices pulled apart, two other blends and two mistakes.
#include <fmt/core.h>

#include <algorithm>

#include "app/exhibit.hpp"
#include "main.cpp"

namespace {

/// The lesson knows only "over", and would report that it leaves out a scene's maximum.
Input without_maximum(Input input) {
    if (input.scene.mode == Mode::mip) input.scene.mode = Mode::composite;
    return input;
}

/// A blue frame round a slice. It leaves texturing off.
void draw_outline(const StackSlice& slice) {
    glDisable(GL_TEXTURE_2D);
    glColor4f(ink::blue.r, ink::blue.g, ink::blue.b, 0.6f);
    glBegin(GL_LINE_LOOP);
    for (const glm::vec3 corner : slice.corners()) glVertex3f(corner.x, corner.y, corner.z);
    glEnd();
}

}  // namespace

class Exhibit : public SliceStacks {
public:
    explicit Exhibit(const Input& input)
        : SliceStacks(without_maximum(input)), labelled_(!input.is_scene_file) {
        if (input.scene.mode == Mode::mip) blend_ = Blend::maximum;
        if (!input.is_scene_file) scene.window.chosen = {window().at(0.13f), window().at(0.58f)};

        settings.add("blend", blend_, {"over", "maximum", "add"}, "How a slice joins the picture");
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("stack", stack_, {"x", "y", "z", "facing"}, "Which of the stacks to draw");
        settings.add("every", every_, {1, 40}, "Draw only one slice in so many");
        settings.add("spread", spread_, {1, 4}, "Pull the slices apart by this factor");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "correction", "stacks"}, "What to show");
    }

    void draw(const Frame& frame) override {
        drawn_window_ = window();
        for (pane_ = 0; pane_ < panes(); ++pane_) {
            SliceStacks::draw(panes() == 1 ? frame : frame.pane(Rect{}.cell(pane_, panes())));
        }
    }

    void annotate(const Overlay& overlay) override {
        for (int i = 0; i < panes() && labelled_; ++i)
            label(overlay.pane(Rect{}.cell(i, panes())), i);
    }

    bool wants_draft() const override { return drawn_window_ != window(); }

private:
    enum class Blend { over, maximum, add };
    enum class Stack { x, y, z, facing };
    enum class View { picture, correction, stacks };  ///< These have one, two and three panes.

    int panes() const { return static_cast<int>(view_) + 1; }

    int axis_in(int pane) const {
        if (view_ == View::stacks) return pane;
        return stack_ == Stack::facing ? SliceStacks::choose_axis() : static_cast<int>(stack_);
    }

    int choose_axis() const override { return axis_in(pane_); }

    /// How much of the volume one slice stands for, in smallest spacings.
    float thickness(const Grid& grid, int axis) const {
        return every_ * sample_distance(grid, scene.camera, axis) / scene.grid().smallest_spacing();
    }

    float slice_opacity(const Grid& grid, int axis) const override {
        const bool corrected = view_ == View::correction ? pane_ == 1 : correction_;
        if (corrected && every_ == 1 && blend_ != Blend::add) {
            return SliceStacks::slice_opacity(grid, axis);
        }
        // A coarse stack has fewer slices, which we make up for even when showing the mistake.
        const float layers =
            corrected ? thickness(grid, axis) : grid.spacing[axis] / scene.grid().spacing[axis];
        return blend_ == Blend::add ? opacity * layers : corrected_opacity(opacity, layers);
    }

    void draw_slices(const TextureStack& stack, const std::vector<StackSlice>& slices,
                     float alpha) const override {
        if (blend_ == Blend::maximum) glBlendEquation(GL_MAX);
        if (blend_ == Blend::add) glBlendFunc(GL_SRC_ALPHA, GL_ONE);

        std::vector<StackSlice> ordered = slices;
        if (reversed_) std::ranges::reverse(ordered);
        for (StackSlice slice : ordered) {
            if (slice.index % every_ != every_ / 2) continue;
            slice.depth = 0.5f + (slice.depth - 0.5f) * spread_;
            SliceStacks::draw_slices(stack, {slice}, alpha);
            if (spread_ > 1) draw_outline(slice);
        }
    }

    void label(const Overlay& pane, int index) const {
        const Grid& grid = scene.grid();
        const int axis = axis_in(index);
        if (view_ == View::correction) pane.title(index == 0 ? "Not corrected" : "Corrected");
        if (view_ == View::stacks) {
            pane.title(fmt::format("{} stack", "xyz"[axis]));
            const glm::ivec2 size = in_slice(grid.size, axis);
            pane.caption(fmt::format("{} slices of {} × {}: {:.1f} MB", grid.size[axis], size.x,
                                     size.y, 2e-6 * grid.count()));
        } else {
            pane.caption(fmt::format("{} stack, sample distance {:.2f}", "xyz"[axis],
                                     thickness(grid, axis)));
        }
    }

    bool labelled_;
    int pane_ = 0;  ///< The one being drawn.
    Interval drawn_window_;
    Blend blend_ = Blend::over;
    bool correction_ = true;
    Stack stack_ = Stack::facing;
    int every_ = 1;
    float spread_ = 1;
    bool reversed_ = false;
    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

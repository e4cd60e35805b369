// Lesson 05: cut a volume along each axis, and show the slices as 16-bit textures through a window.

#include "fixed_pipeline/slice_quad.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "geometry/slice_view.hpp"
#include "layout.hpp"
#include "volume/slice.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// Turns the grey levels from `window.low` to `window.high` of a slice that has just been drawn
/// into those from 0 to 1, by blending plain quads over it.
void apply_window(const StackSlice& slice, Interval window) {
    const auto blend_grey = [&](float grey) {
        glColor3f(grey, grey, grey);
        draw_slice(slice);
    };
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_REVERSE_SUBTRACT);
    glBlendFunc(GL_ONE, GL_ONE);  // pixel - grey
    blend_grey(window.low);

    // A colour cannot exceed 1, so one quad can at most double the pixel.
    glBlendEquation(GL_FUNC_ADD);
    glBlendFunc(GL_DST_COLOR, GL_ONE);  // pixel · grey + pixel
    float gain = 1 / glm::max(window.width(), 1e-6f);
    while (gain > 1) {
        blend_grey(glm::min(gain, 2.0f) - 1);
        gain /= 2;
    }
    glDisable(GL_BLEND);
}

class VolumeSlices : public VolumeLesson {
public:
    explicit VolumeSlices(const Input& input)
        : VolumeLesson(input, {}), labelled_(!input.is_scene_file) {
        if (input.is_scene_file) view_ = View::z;
        settings.add("view", view_, {"x", "y", "z", "all"}, "The axis to cut across");
        for (int axis = 0; axis < 3; ++axis) {
            settings.add(axis_names[axis], voxel_[axis], {0, grid_.size[axis] - 1.0f},
                         "The number of the slice across this axis");
        }
        const Interval values = volume_->range();
        const float widest = glm::max(values.width(), width_);
        settings.add("level", level_, {values.low, values.high, false, any_number},
                     "The value that is shown as middle grey");
        settings.add("width", width_, {widest / 1000, widest, true, Interval{0, any_number.high}},
                     "How many values lie between black and white");
        settings.add("texels", texels_, {"16_bits", "8_bits", "unscaled"},
                     "How values are kept in the texture: the right way, or two mistakes");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        if (view_ != View::all) return show_slice(frame, static_cast<int>(view_));
        for (int axis = 0; axis < 3; ++axis) show_slice(frame.pane(slice_pane(axis)), axis);
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::all) {
            label_all(overlay, grid_, voxel_);
            plot_window(overlay, histogram_, window(), volume_->at(voxel_));
        } else if (labelled_) {
            name_slice(overlay, static_cast<int>(view_), voxel_);
        }
    }

    bool draws_in_bands() const override { return false; }

private:
    enum class View { x, y, z, all };
    enum class Storage { sixteen_bits, eight_bits, unscaled };

    Interval window() const { return {level_ - width_ / 2, level_ + width_ / 2}; }

    /// The values that a texel's 0 and 1 stand for: the 0 and 4095 of a .dat file, or else the
    /// volume's extremes. The window must lie between them too.
    Interval full_scale() const {
        Interval scale = volume_->range();
        if (type_name(volume_->stored()) == "uint16" && scale.high <= 4095) scale = {0, 4095};
        return {glm::min(scale.low, glm::min(volume_->range().low, window().low)),
                glm::max(scale.high, window().high)};
    }

    Texture slice_texture(int axis, Interval scale) const {
        // OpenGL reads 65535 as 1, whatever the scanner thought of as full.
        const float top = texels_ == Storage::unscaled ? 4095 : 65535;
        const auto texels = cut_slice<std::uint16_t>(
            *volume_, axis, voxel_[axis],
            [&](float value) { return glm::round(scale.fraction(value) * top); });
        const GLenum storage = texels_ == Storage::eight_bits ? GL_LUMINANCE8 : GL_LUMINANCE16;
        return {texels.size(), storage, {GL_LUMINANCE, GL_UNSIGNED_SHORT, texels.data()}};
    }

    void show_slice(const Frame& frame, int axis) const {
        const Interval scale = full_scale();
        const StackSlice slice{axis, voxel_[axis], (voxel_[axis] + 0.5f) / grid_.size[axis]};
        const Texture texture = slice_texture(axis, scale);

        load_volume_camera(frame, camera_facing(grid_, axis, frame.aspect()), grid_);
        texture.bind();
        glColor3f(1, 1, 1);
        glEnable(GL_TEXTURE_2D);
        draw_slice(slice);
        glDisable(GL_TEXTURE_2D);
        apply_window(slice, {scale.fraction(window().low), scale.fraction(window().high)});
    }

    bool labelled_;
    std::shared_ptr<const Volume> volume_ = fitting_textures(scene.volume);
    Grid grid_ = volume_->grid();
    Histogram histogram_ = make_histogram(*volume_);
    View view_ = View::all;
    glm::ivec3 voxel_ = grid_.size / 2;
    float level_ = first_window(scene, histogram_).at(0.5f);
    float width_ = first_window(scene, histogram_).width();
    Storage texels_ = Storage::sixteen_bits;
};

int main(int argc, char** argv) {
    return run_lesson<VolumeSlices>(
        argc, argv, {"Slices of a volume", Pipeline::fixed, {960, 600}, "small_head.dat"});
}

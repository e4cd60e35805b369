// Lesson 05: cut a slice from a volume, and show it as a 16-bit texture through a window.
#include "fixed_pipeline/slice_quad.hpp"
#include "geometry/slice_view.hpp"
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
    explicit VolumeSlices(const Input& input) : VolumeLesson(input, {}) {
        const glm::vec3 last = grid.size - 1;
        settings.add("axis", across, {"x", "y", "z"}, "The axis to cut across");
        settings.add("x", voxel.x, {0, last.x}, "The number of the slice across this axis");
        settings.add("y", voxel.y, {0, last.y}, "The number of the slice across this axis");
        settings.add("z", voxel.z, {0, last.z}, "The number of the slice across this axis");
        settings.add("level", level, {values.low, values.high, false, any_number},
                     "The value that is shown as middle grey");
        settings.add("width", width, {width / 1000, width, true, Interval{0, any_number.high}},
                     "How many values lie between black and white");
    }

    void draw(const Frame& frame) override {
        const int axis = static_cast<int>(across);
        const Interval scale = full_scale();
        // OpenGL reads 65535 as 1, whatever the scanner thought of as full.
        const auto to_texel = [&](float value) {
            return glm::round(scale.fraction(value) * 65535);
        };
        const Texture texture =
            make_texture(cut_slice<std::uint16_t>(*scene.volume, axis, voxel[axis], to_texel));

        // The quad goes where the slice lies in the world: through the centres of its voxels.
        const StackSlice slice{axis, voxel[axis], (voxel[axis] + 0.5f) / grid.size[axis]};
        frame.clear(scene.background);
        load_volume_camera(frame, camera_facing(grid, axis, frame.aspect()), grid);
        texture.bind();
        glColor3f(1, 1, 1);
        glEnable(GL_TEXTURE_2D);
        draw_slice(slice);
        glDisable(GL_TEXTURE_2D);
        apply_window(slice, {scale.fraction(window().low), scale.fraction(window().high)});
    }

protected:
    enum class Axis { x, y, z };

    Interval window() const { return {level - width / 2, level + width / 2}; }

    /// The values that a texel's 0 and 1 stand for: the 0 and 4095 of a .dat file, or else the
    /// volume's extremes. The window must lie between them too.
    Interval full_scale() const {
        const bool twelve_bits =
            type_name(scene.volume->stored()) == "uint16" && values.high <= 4095;
        return hull(twelve_bits ? hull(values, {0, 4095}) : values, window());
    }

    virtual Texture make_texture(Raster<std::uint16_t> texels) const {
        return {texels.size(), GL_LUMINANCE16, {GL_LUMINANCE, GL_UNSIGNED_SHORT, texels.data()}};
    }

    Grid grid = scene.grid();
    Interval values = scene.volume->range();
    Axis across = Axis::z;
    glm::ivec3 voxel = grid.size / 2;
    float level = values.at(0.5f);
    float width = values.width();
};

int main(int argc, char** argv) {
    return run_lesson<VolumeSlices>(
        argc, argv, {"Slices of a volume", Pipeline::fixed, {960, 600}, "small_head.dat"});
}

// Lesson 05's figures: three slices over the histogram, and two wrong ways to keep the texels.
#include <fmt/core.h>

#include <utility>

#include "app/exhibit.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "main.cpp"
#include "ui/plot.hpp"
#include "volume/histogram.hpp"

namespace {

constexpr const char* axis_names[] = {"x", "y", "z"};
constexpr glm::vec4 axis_colors[] = {ink::pink, ink::green, ink::blue};
constexpr float plot_height = 0.36f;

/// Where the slice across `axis` goes when all three are shown.
Rect slice_pane(int axis) {
    return Rect{{0, plot_height}, {1, 1}}.cell(axis, 3);
}

/// The window to start with: from the background up to all but the densest fiftieth of the object.
Interval first_window(const Scene& scene, const Histogram& histogram) {
    const Interval object{histogram.best_split(), scene.volume->range().high};
    return {scene.window.suggested_for_maximum.low, histogram.percentile(0.98f, object)};
}

void name_slice(const Overlay& pane, int axis, glm::ivec3 voxel) {
    pane.title(fmt::format("{} = {}", axis_names[axis], voxel[axis]), axis_colors[axis]);
}

/// Names the three slices through `voxel`, and marks on each where the other two cross it.
void label_all(const Overlay& overlay, const Grid& grid, glm::ivec3 voxel) {
    for (int axis = 0; axis < 3; ++axis) {
        const Overlay pane = overlay.pane(slice_pane(axis));
        name_slice(pane, axis, voxel);
        const Camera camera = camera_facing(grid, axis, pane.aspect());
        for (const int other : {(axis + 1) % 3, (axis + 2) % 3}) {
            const int along = 3 - axis - other;
            const auto end = [&](float coordinate) {
                glm::vec3 place = voxel;
                place[along] = coordinate;
                return camera.project(grid.to_world(place), pane.aspect());
            };
            pane.line(end(0), end(grid.size[along] - 1), {glm::vec3(axis_colors[other]), 0.6f}, 1);
        }
    }
}

/// The histogram, with the window's ramp and the `value` at the cross.
void plot_window(const Overlay& overlay, const Histogram& histogram, Interval window, float value) {
    const Overlay below = overlay.pane({{0, 0}, {1, plot_height}});
    Plot plot(below, {histogram.range, "value"}, {{0, 1.05f}, "voxels, log scale", false, false});
    plot.bars(histogram.range, histogram.log_heights(), ink::grey);
    const glm::vec2 ramp[] = {
        {histogram.range.low, 0}, {window.low, 0}, {window.high, 1}, {histogram.range.high, 1}};
    plot.curve(ramp, ink::orange, fmt::format("window {:g} to {:g}", window.low, window.high));
    plot.upright(value, ink::white, fmt::format("at the cross: {:g}", value));
}

Input fitting_the_driver(Input input) {
    input.scene.volume = fitting_textures(input.scene.volume);
    return input;
}

}  // namespace

class Exhibit : public VolumeSlices {
public:
    explicit Exhibit(const Input& input)
        : VolumeSlices(fitting_the_driver(input)), labelled_(!input.is_scene_file) {
        if (input.is_scene_file) view_ = View::z;
        const Interval first = first_window(input.scene, histogram_);
        level = first.at(0.5f);
        width = first.width();

        settings.remove("axis");  // `view` stands in for it.
        settings.add("view", view_, {"x", "y", "z", "all"}, "The axis to cut across");
        if (Range& range = settings.find("width")->range; width > range.high)
            range = {width / 1000, width, true, range.allowed};
        settings.add("texels", storage_, {"16_bits", "8_bits", "unscaled"},
                     "How values are kept in the texture: the right way, or two mistakes");
    }

    void draw(const Frame& frame) override {
        if (view_ != View::all) return show_slice(frame, static_cast<int>(view_));
        frame.clear(scene.background);
        for (int axis = 0; axis < 3; ++axis) show_slice(frame.pane(slice_pane(axis)), axis);
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::all) {
            label_all(overlay, grid, voxel);
            plot_window(overlay, histogram_, window(), scene.volume->at(voxel));
        } else if (labelled_) {
            name_slice(overlay, static_cast<int>(view_), voxel);
        }
    }

    bool draws_in_bands() const override { return false; }

private:
    enum class View { x, y, z, all };
    enum class Storage { sixteen_bits, eight_bits, unscaled };

    void show_slice(const Frame& frame, int axis) {
        across = static_cast<Axis>(axis);
        VolumeSlices::draw(frame);
    }

    Texture make_texture(Raster<std::uint16_t> texels) const override {
        if (storage_ == Storage::eight_bits) {
            return {texels.size(), GL_LUMINANCE8, {GL_LUMINANCE, GL_UNSIGNED_SHORT, texels.data()}};
        }
        if (storage_ == Storage::unscaled) {  // Back to the twelve bits that a .dat file holds.
            for (std::uint16_t& texel : texels) texel = (texel * 4095 + 32767) / 65535;
        }
        return VolumeSlices::make_texture(std::move(texels));
    }

    bool labelled_;
    Histogram histogram_ = make_histogram(*scene.volume);
    View view_ = View::all;
    Storage storage_ = Storage::sixteen_bits;
};

VOXLAB_EXHIBIT(Exhibit)

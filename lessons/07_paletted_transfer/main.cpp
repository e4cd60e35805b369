// Lesson 07: every voxel is a byte that picks its colour and opacity from one shared palette.
#include <glm/gtc/constants.hpp>

#include "base/watch.hpp"
#include "fixed_pipeline/slice_quad.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
#include "palette_plot.hpp"
#include "transfer/palette.hpp"
#include "volume/slice.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// From now on, colour indices that we hand to OpenGL are looked up in `palette`. Drivers may keep
/// only eight bits of each entry, so we round them ourselves: up, if within `dither` of a level.
void load_palette(const Palette& palette, float dither) {
    constexpr GLenum maps[] = {GL_PIXEL_MAP_I_TO_R, GL_PIXEL_MAP_I_TO_G, GL_PIXEL_MAP_I_TO_B,
                               GL_PIXEL_MAP_I_TO_A};
    for (int channel = 0; channel < 4; ++channel) {
        std::array<float, palette_size> map{};
        for (int i = 0; i < palette_size; ++i) {
            map[i] = glm::floor(palette[i][channel] * 255 + dither) / 255;
        }
        glPixelMapfv(maps[channel], palette_size, map.data());
    }
}

class PalettedTransfer : public VolumeLesson {
public:
    explicit PalettedTransfer(const Input& input) : VolumeLesson(input, {"transfer"}) {
        if (input.is_scene_file) view_ = View::picture;
        settings.add("peel", peel_, {range_.low, range_.high, false, any_number},
                     "Values below this lose opacity");
        settings.add("peel.keep", keep_, {0, 1}, "The share of their opacity that they keep");
        settings.add("colors", space_, {"rgb", "lab"}, "Where colours are interpolated");
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("dither", dither_, "Round the palette differently for each slice");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "palette"}, "Whether to plot the palette too");
    }

    void draw(const Frame& whole) override {
        whole.clear(scene.background);
        const Frame frame = view_ == View::palette ? whole.pane(beside_plot) : whole;
        const Camera camera = scene_for(frame).camera;
        const Grid grid = stacks_.grid(frame.coarse);
        const int axis = facing_axis(grid, scene.camera);

        // A coarse stack has fewer slices, which we make up for even when showing the mistake.
        const float thickness =
            correction_ ? sample_distance(grid, camera, axis) / scene.grid().smallest_spacing()
                        : grid.spacing[axis] / scene.grid().spacing[axis];
        palette_ = for_slices(peeled_palette(space_), thickness);
        if (textures_.changed(palette_, dither_)) stacks_.forget();
        const TextureStack& stack = stacks_.across(axis, frame.coarse);

        std::vector<StackSlice> slices = far_to_near(grid, camera, axis);
        if (reversed_) std::ranges::reverse(slices);
        glColor3f(1, 1, 1);
        glEnable(GL_TEXTURE_2D);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // "over", for premultiplied colour
        load_volume_camera(frame, camera, grid);
        for (const StackSlice& slice : slices) {
            stack.slices[slice.index].bind();
            draw_slice(slice);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ != View::palette) return;
        plot_palette(overlay, histogram_, range_, peeled_palette(ColorSpace::rgb),
                     peeled_palette(ColorSpace::lab), space_);
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, palette };

    float value_of(int index) const { return range_.at(index / (palette_size - 1.0f)); }

    Palette peeled_palette(ColorSpace space) const {
        Palette palette = make_palette(scene.transfer, range_, space);
        for (int i = 0; i < palette_size && value_of(i) < peel_; ++i) palette[i].a *= keep_;
        return palette;
    }

    Texture classified_slice(const Volume& volume, int axis, int index) const {
        const auto indices = cut_slice<std::uint8_t>(
            volume, axis, index, [&](float value) { return palette_index(value, range_); });

        // Multiples of the golden ratio spread evenly from 0 to 1, however few in a row we take.
        const float spread = glm::fract(0.5f + index * glm::golden_ratio<float>());
        load_palette(palette_, dither_ ? glm::min(spread, 0.999f) : 0.5f);
        return {indices.size(), GL_RGBA16, {GL_COLOR_INDEX, GL_UNSIGNED_BYTE, indices.data()}};
    }

    Interval range_ = scene.volume->range();
    Histogram histogram_ = make_histogram(*scene.volume);
    Palette palette_;
    Watch<Palette, bool> textures_;
    TextureStacks stacks_{scene.volume, std::bind_front(&PalettedTransfer::classified_slice, this)};
    float peel_ = range_.low;
    float keep_ = 0;
    ColorSpace space_ = ColorSpace::rgb;
    bool correction_ = true;
    bool dither_ = true;
    bool reversed_ = false;
    View view_ = View::palette;
};

int main(int argc, char** argv) {
    return run_lesson<PalettedTransfer>(argc, argv,
                                        {"A palette", Pipeline::fixed, {960, 560}, "engine"});
}

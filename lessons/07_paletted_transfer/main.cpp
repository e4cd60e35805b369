// Lesson 07: every voxel is a byte that picks its colour and opacity from one shared palette.
#include <glm/gtc/constants.hpp>

#include "base/watch.hpp"
#include "fixed_pipeline/slice_quad.hpp"
#include "fixed_pipeline/texture_stacks.hpp"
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
        settings.add("colors", space, {"rgb", "lab"}, "Where colours are interpolated");
        settings.add("dither", dither, "Round the palette differently for each slice");
    }

    void draw(const Frame& frame) override {
        const Camera camera = scene_for(frame).camera;
        const Grid grid = stacks.grid(frame);
        const int axis = facing_axis(grid, scene.camera);

        // Opacity correction and premultiplying are done to 256 entries, and not to every voxel.
        palette = for_slices(straight_palette(), thickness(grid, camera, axis));
        if (made_with.changed(palette, dither)) stacks.forget();

        frame.clear(scene.background);
        load_volume_camera(frame, camera, grid);
        draw_slices(stacks.across(axis, frame), far_to_near(grid, camera, axis));
    }

protected:
    /// The transfer function's colour and opacity at 256 evenly spaced values.
    virtual Palette straight_palette() const { return make_palette(scene.transfer, range, space); }

    /// How much of the volume one slice stands for, in smallest spacings.
    virtual float thickness(const Grid& grid, const Camera& camera, int axis) const {
        return sample_distance(grid, camera, axis) / scene.grid().smallest_spacing();
    }

    virtual void draw_slices(const TextureStack& stack,
                             const std::vector<StackSlice>& slices) const {
        glColor3f(1, 1, 1);
        glEnable(GL_TEXTURE_2D);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // "over", for premultiplied colour
        for (const StackSlice& slice : slices) {
            stack.slices[slice.index].bind();
            draw_slice(slice);
        }
    }

    Texture classified_slice(const Volume& volume, int axis, int index) const {
        const auto indices = cut_slice<std::uint8_t>(
            volume, axis, index, [&](float value) { return palette_index(value, range); });

        // Multiples of the golden ratio spread evenly from 0 to 1, however few in a row we take.
        const float spread = glm::fract(0.5f + index * glm::golden_ratio<float>());
        load_palette(palette, dither ? glm::min(spread, 0.999f) : 0.5f);
        return {indices.size(), GL_RGBA16, {GL_COLOR_INDEX, GL_UNSIGNED_BYTE, indices.data()}};
    }

    TextureStacks stacks{scene.volume, std::bind_front(&PalettedTransfer::classified_slice, this)};
    Watch<Palette, bool> made_with;
    Interval range = scene.volume->range();
    Palette palette;
    ColorSpace space = ColorSpace::rgb;
    bool dither = true;
};

int main(int argc, char** argv) {
    return run_lesson<PalettedTransfer>(argc, argv,
                                        {"A palette", Pipeline::fixed, {960, 560}, "engine"});
}

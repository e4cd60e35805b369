// Lesson 07's figures: the graph of the palette, peeling, and two mistakes.
#include "app/exhibit.hpp"
#include "main.cpp"
#include "ui/plot.hpp"
#include "volume/histogram.hpp"

namespace {

/// The part of the window that the graph leaves for the picture.
constexpr Rect beside_plot{{0, 0}, {0.56f, 1}};

void show_colors(const Overlay& row, const Palette& palette, const char* name, bool chosen) {
    row.text({row.points(56, 0).x, 0.5f}, name, chosen ? ink::orange : ink::grey, anchor::right);
    const Rect strip{row.points(62, 0), 1.0f - row.points(18, 0)};
    for (int i = 0; i < palette_size; ++i) {
        row.fill(strip.cell(i, palette_size), {glm::vec3(palette[i]), 1});
    }
}

/// Both palettes cover `range`, and differ only in their colours.
void plot_palette(const Overlay& overlay, const Histogram& histogram, Interval range,
                  const Palette& in_rgb, const Palette& in_lab, ColorSpace chosen) {
    const Overlay side = overlay.pane({{beside_plot.max.x, 0}, {1, 1}});
    side.fill({}, ink::paper);
    Plot plot(side.pane({{0, 0.3f}, {1, 1}}), {range, "value"}, {{0.001f, 1}, "opacity", true});
    std::vector<float> heights = histogram.log_heights();
    for (float& height : heights) height = glm::pow(1000.0f, height - 1);  // Undoes the axis.
    plot.bars(histogram.range, heights, ink::faint);

    std::vector<glm::vec2> opacities(palette_size);
    for (int i = 0; i < palette_size; ++i)
        opacities[i] = {range.at(i / (palette_size - 1.0f)), in_rgb[i].a};
    plot.curve(opacities, ink::orange, "palette");
    show_colors(side.pane({{0, 0.17f}, {1, 0.27f}}), in_rgb, "RGB", chosen == ColorSpace::rgb);
    show_colors(side.pane({{0, 0.05f}, {1, 0.15f}}), in_lab, "L*a*b*", chosen == ColorSpace::lab);
}

}  // namespace

class Exhibit : public PalettedTransfer {
public:
    explicit Exhibit(const Input& input) : PalettedTransfer(input) {
        if (input.is_scene_file) view_ = View::picture;
        settings.add("peel", peel_, {range.low, range.high, false, any_number},
                     "Values below this lose opacity");
        settings.add("peel.keep", keep_, {0, 1}, "The share of their opacity that they keep");
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "palette"}, "Whether to plot the palette too");
    }

    void draw(const Frame& frame) override {
        if (view_ == View::picture) return PalettedTransfer::draw(frame);
        frame.clear(scene.background);
        PalettedTransfer::draw(frame.pane(beside_plot));
    }

    void annotate(const Overlay& overlay) override {
        if (view_ != View::palette) return;
        plot_palette(overlay, histogram_, range,
                     peeled(make_palette(scene.transfer, range, ColorSpace::rgb)),
                     peeled(make_palette(scene.transfer, range, ColorSpace::lab)), space);
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, palette };

    float value_of(int index) const { return range.at(index / (palette_size - 1.0f)); }

    Palette peeled(Palette entries) const {
        for (int i = 0; i < palette_size && value_of(i) < peel_; ++i) entries[i].a *= keep_;
        return entries;
    }

    Palette straight_palette() const override {
        return peeled(PalettedTransfer::straight_palette());
    }

    float thickness(const Grid& grid, const Camera& camera, int axis) const override {
        if (correction_) return PalettedTransfer::thickness(grid, camera, axis);
        // A coarse stack has fewer slices, which we make up for even when showing the mistake.
        return grid.spacing[axis] / scene.grid().spacing[axis];
    }

    void draw_slices(const TextureStack& stack,
                     const std::vector<StackSlice>& slices) const override {
        PalettedTransfer::draw_slices(
            stack, reversed_ ? std::vector(slices.rbegin(), slices.rend()) : slices);
    }

    Histogram histogram_ = make_histogram(*scene.volume);
    float peel_ = range.low;
    float keep_ = 0;
    bool correction_ = true;
    bool reversed_ = false;
    View view_ = View::palette;
};

VOXLAB_EXHIBIT(Exhibit)

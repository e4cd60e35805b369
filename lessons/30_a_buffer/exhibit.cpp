// Lesson 30's figures: the A-buffer under a magnifying glass, and the short cuts that go wrong.
#include <fmt/core.h>

#include <utility>

#include "app/exhibit.hpp"
#include "base/hash.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

/// The same seed always gives the same order, and 0 leaves it as it is.
Polygons shuffled(Polygons polygons, int seed) {
    for (std::size_t i = 1; seed != 0 && i < polygons.size(); ++i) {
        std::swap(polygons[i], polygons[hash(hash(seed) + i) % (i + 1)]);
    }
    return polygons;
}

/// The pixels round `pixel`, as large squares. Fills the top of `pane`, and returns what is left.
Overlay show_magnified(const Overlay& pane, const Image& picture, glm::ivec2 pixel) {
    constexpr glm::ivec2 reach(11, 7), count = 2 * reach + 1;
    const float height = glm::min(0.9f * pane.aspect() * count.y / count.x, 0.45f);
    const float width = height / pane.aspect() * count.x / count.y;
    const Rect glass{{0.05f, 0.97f - height}, {0.05f + width, 0.97f}};
    for (int i = 0; i < count.x * count.y; ++i) {
        const glm::ivec2 offset(i % count.x - reach.x, reach.y - i / count.x);
        const glm::ivec2 shown = glm::clamp(pixel + offset, glm::ivec2(0), picture.size() - 1);
        pane.fill(glass.cell(i, count.x, count.y), {picture.at(shown.x, shown.y), 1});
    }
    pane.outline(glass, ink::grey);
    pane.outline(glass.cell(count.x * count.y / 2, count.x, count.y), ink::white, 2);
    return pane.pane({{0.05f, 0}, {1, 0.95f - height}});
}

/// A row for each fragment, with its mask and its depth.
void show_list(const Overlay& pane, std::span<const Fragment> list, int grid) {
    const auto place = [&](float across, float down) {
        return glm::vec2(0, 1) + pane.points(across, -down);
    };
    pane.text(place(0, 12), list.empty() ? "No fragments" : "Fragments, in the order blended");
    float top = 30;
    for (const Fragment& fragment : list) {
        const glm::vec4 color(glm::vec3(fragment.color) / fragment.color.a, 1);
        const Rect square{place(0, top + 48), place(48, top)};
        pane.fill(square, ink::faint);
        for (int bit = 0; bit < grid * grid; ++bit) {
            const bool covered = ((fragment.mask >> bit) & 1) != 0;
            pane.dot(square.at(pixel_center({bit % grid, bit / grid}, {grid, grid})),
                     covered ? color : ink::paper, (covered ? 20.0f : 10.0f) / grid);
        }
        pane.text(place(60, top + 14),
                  fmt::format("{} of {} samples", std::popcount(fragment.mask), grid * grid),
                  color);
        pane.text(place(60, top + 34),
                  fmt::format("depth {:.4f}, alpha {:.2f}", fragment.depth, fragment.color.a),
                  ink::grey);
        top += 56;
    }
}

class Exhibit : public FragmentLists {
public:
    Exhibit() {
        settings.add("sorting", sorting_, {"none", "per_pixel", "per_sample"},
                     "Blend as they came, sort once a pixel, or sort again where polygons cross");
        settings.add("masks", masks_, "Off: the mistake of treating coverage as opacity");
        settings.add("opacity", opacity_, {0.05f, 1}, "The alpha of the glass");
        settings.add("shuffle", shuffle_, {0, 20}, "Submit the polygons in another order");
        settings.add("pixel_size", pixel_size_, {1, 12}, "Draw fewer, larger pixels");
        settings.add("inspector", inspector_, "Show the list of the pixel under the mouse");
        settings.add("probe", probe_, {0, 1}, "Where that pixel is").hidden();
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        const Frame pane = frame.pane(picture_part());
        polygons = shuffled(glass_star(opacity_), shuffle_);
        const Camera own = std::exchange(camera, fitted_to_pane(camera, pane.aspect()));
        picture_ = render(glm::max(pane.size / pixel_size_, 1));
        camera = own;
        drawn_grid_ = grid;
        draw_image(pane, picture_, GL_NEAREST);
    }

    /// The labels are drawn afresh anyway, so a move of the mouse needs no new picture.
    bool on_pointer(const Pointer& pointer) override {
        if (picture_part().contains(pointer.point)) probe_ = picture_part().fraction(pointer.point);
        return false;
    }

    void annotate(const Overlay& overlay) override {
        if (!inspector_ || drawn_grid_ == 0) return;
        const glm::ivec2 size = picture_.size();
        const glm::ivec2 pixel = glm::min(glm::ivec2(probe_ * glm::vec2(size)), size - 1);
        const Overlay pane = overlay.pane(picture_part());
        pane.ring(pixel_center(pixel, size), ink::white, 9);
        pane.caption(
            fmt::format("{} fragments in {} × {} pixels", buffer.links.size(), size.x, size.y));

        const Overlay side = overlay.pane({{picture_part().max.x, 0}, {1, 1}});
        show_list(show_magnified(side, picture_, pixel), list_at(pixel), drawn_grid_);
    }

private:
    enum class Sorting { none, per_pixel, per_sample };

    Rect picture_part() const { return {{0, 0}, {inspector_ ? 0.66f : 1, 1}}; }

    std::vector<Fragment> list_at(glm::ivec2 pixel) const {
        std::vector<Fragment> list = buffer.list_at(pixel);
        if (sorting_ != Sorting::none) sort_nearest_first(list);
        return list;
    }

    glm::vec4 color_at(glm::ivec2 pixel) const override {
        if (!masks_) return blend_without_masks(list_at(pixel));
        if (sorting_ == Sorting::per_sample) return FragmentLists::color_at(pixel);
        return blend_in_order(list_at(pixel), grid);
    }

    /// Each fragment alone, reduced to a colour and an alpha, no longer knows where it was.
    glm::vec4 blend_without_masks(const std::vector<Fragment>& list) const {
        glm::vec4 sum(0);
        for (const Fragment& fragment : list) sum = over(sum, blend_in_order({&fragment, 1}, grid));
        return sum;
    }

    Sorting sorting_ = Sorting::per_sample;
    bool masks_ = true;
    float opacity_ = 0.6f;
    int shuffle_ = 0;
    int pixel_size_ = 1;
    bool inspector_ = true;
    glm::vec2 probe_{0.4716f, 0.6564f};
    int drawn_grid_ = 0;  ///< What the masks in the buffer were made with; 0 before there are any.
    Image picture_;
};

VOXLAB_EXHIBIT(Exhibit)

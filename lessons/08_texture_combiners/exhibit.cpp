// Lesson 08's figures: both filters, the terms of the light one by one, and two mistakes.
#include <fmt/core.h>

#include <algorithm>
#include <tuple>

#include "app/exhibit.hpp"
#include "main.cpp"

class Exhibit : public TextureCombiners {
public:
    explicit Exhibit(const Input& input)
        : TextureCombiners(input), labelled_(!input.is_scene_file) {
        if (input.is_scene_file) light = {0, 0};
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "filters", "terms"}, "What to show");
    }

    void draw(const Frame& frame) override {
        const std::tuple chosen{scene.lighting, filter, slices};
        for (int pane = 0; pane < panes(); ++pane) {
            if (frame.coarse) slices = glm::min(slices, 1.0f);
            if (view_ == View::filters) filter = static_cast<Filter>(pane);
            if (view_ == View::terms) {
                scene.lighting.enabled = true;
                if (pane < 1) scene.lighting.diffuse = 0;
                if (pane < 2) scene.lighting.specular = 0;
            }
            TextureCombiners::draw(panes() == 1 ? frame : frame.pane(Rect{}.cell(pane, panes())));
            std::tie(scene.lighting, filter, slices) = chosen;
        }
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[][3] = {
            {""}, {"Bilinear", "Trilinear"}, {"Ambient", "+ diffuse", "+ specular"}};
        for (int pane = 0; pane < panes(); ++pane) {
            overlay.pane(Rect{}.cell(pane, panes())).title(titles[panes() - 1][pane]);
        }
        if (!labelled_) return;
        const Grid& grid = scene.grid();
        const int axis = facing_axis(grid, scene.camera);
        overlay.caption(fmt::format("{} slices drawn from {} stored",
                                    resliced(grid, axis, slices).size[axis], grid.size[axis]));
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, filters, terms };  ///< These have one, two and three panes.

    int panes() const { return static_cast<int>(view_) + 1; }

    float thickness(const Grid& drawn, int axis) const override {
        return correction_ ? TextureCombiners::thickness(drawn, axis) : 1;
    }

    std::vector<StackSlice> in_order(const Grid& drawn, Camera camera, int axis) const override {
        std::vector<StackSlice> ordered = TextureCombiners::in_order(drawn, camera, axis);
        if (reversed_) std::ranges::reverse(ordered);
        return ordered;
    }

    bool labelled_;
    bool correction_ = true;
    bool reversed_ = false;
    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

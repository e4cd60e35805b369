// Lesson 23's figures: the three kinds of picture, and a surface without refinement and with it.
#include "app/exhibit.hpp"

#include <fmt/core.h>

#include "gpu/loop_limit.hpp"
#include "main.cpp"

class Exhibit : public Isosurfaces {
public:
    explicit Exhibit(const Input& input) : Isosurfaces(input) {
        if (input.is_scene_file) {  // It may ask for no surface at all.
            scene.mode = input.scene.mode == Mode::isosurface ? Mode::isosurface : Mode::composite;
            scene.isosurfaces = input.scene.isosurfaces;
        } else {
            scene.step = 1;  // Refinement makes up for it.
        }
        settings.add("view", view_, {"picture", "kinds", "refinement"}, "What to show");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        if (view_ == View::picture) show(frame, scene_for(frame));
        if (view_ == View::kinds) show_kinds(frame);
        if (view_ == View::refinement) show_refinement(frame);
    }

    void annotate(const Overlay& overlay) override {
        const std::vector<std::string> titles[] = {
            {},
            {"First hit", "Several surfaces", "With compositing"},
            {"The segment's middle", "Refined"}};
        const std::vector<std::string>& shown = titles[static_cast<int>(view_)];
        for (int i = 0; i < std::ssize(shown); ++i) {
            overlay.pane(Rect{}.cell(i, std::ssize(shown))).title(shown[i]);
        }
        if (view_ == View::refinement) overlay.caption(fmt::format("step {:.3g}", scene.step));
    }

private:
    enum class View { picture, kinds, refinement };

    /// first_hit.frag has a loop of its own, which RayCaster cannot share between passes.
    void show(const Frame& frame, const Scene& shown) {
        if (first_hit_is_enough(shown)) check_one_pass_is_enough(shown);
        cast_rays(frame, shown);
    }

    void show_kinds(const Frame& frame) {
        for (int kind = 0; kind < 3; ++kind) {
            const Frame pane = frame.pane(Rect{}.cell(kind, 3));
            Scene shown = scene_for(pane);
            shown.mode = kind < 2 ? Mode::isosurface : Mode::composite;
            if (kind == 0 && !shown.isosurfaces.empty()) {
                shown.isosurfaces.resize(1);
                shown.isosurfaces[0].color.a = 1;
            }
            show(pane, shown);
        }
    }

    void show_refinement(const Frame& frame) {
        for (int side = 0; side < 2; ++side) {
            const Frame pane = frame.pane(Rect{}.cell(side, 2));
            Scene shown = scene_for(pane);
            shown.refine = side == 1;
            show(pane, shown);
        }
    }

    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 12's figures: the polygons' outlines, three slice counts, and a stack for comparison.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "geometry/box.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

namespace {

/// Joins up `corners`, which are in texture coordinates. Lines that reach behind the eye are left
/// out.
void outline(const Overlay& overlay, const Scene& scene, const SlicePolygon& corners,
             glm::vec4 color) {
    const Camera& camera = scene.camera;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const glm::mat4 to_world = scene.grid().texture_to_world();
        const glm::vec3 from = transform_point(to_world, corners[i]);
        const glm::vec3 to = transform_point(to_world, corners[(i + 1) % corners.size()]);
        const auto ahead = [&](glm::vec3 p) {
            return glm::dot(p - camera.eye, camera.forward()) > 0;
        };
        if (!ahead(from) || !ahead(to)) continue;
        overlay.line(camera.project(from, overlay.aspect()), camera.project(to, overlay.aspect()),
                     color);
    }
}

/// The box, and up to twenty of the polygons, each in a colour for its number of corners.
void draw_wireframe(const Overlay& overlay, const Scene& scene, const Slices& slices) {
    for (const auto& [from, to] : cube_edges()) {
        outline(overlay, scene, {cube_corner(from), cube_corner(to)}, ink::grey);
    }
    constexpr glm::vec4 by_corners[] = {ink::pink, ink::blue, ink::green, ink::orange};  // 3 to 6
    const std::vector<SlicePolygon>& polygons = slices.polygons;
    const std::size_t stride = polygons.size() / 20 + 1;
    for (std::size_t i = stride / 2; i < polygons.size(); i += stride) {
        outline(overlay, scene, polygons[i], by_corners[(polygons[i].size() - 3) % 4]);
    }
}

}  // namespace

class Exhibit : public ViewAlignedSlices {
public:
    explicit Exhibit(const Input& input) : ViewAlignedSlices(input) {
        settings.add("view", view_, {"picture", "beside", "counts"},
                     "One picture; beside an axis-aligned stack; or with three slice counts");
        settings.add("wireframe", wireframe_, "Outline the polygons, or some of them if many");
        settings.add("aside", aside_, {-80, 80}, "Cut for an eye this many degrees to the side");
    }

    void draw(const Frame& frame) override {
        panes_.clear();
        if (view_ == View::picture) draw_volume(frame, false, 1);
        if (view_ == View::beside) {
            draw_volume(frame.pane(Rect{}.cell(0, 2)), true, 1);
            draw_volume(frame.pane(Rect{}.cell(1, 2)), false, 1);
        }
        if (view_ == View::counts) {
            constexpr float sparseness[] = {16, 4, 1};
            for (int i = 0; i < 3; ++i)
                draw_volume(frame.pane(Rect{}.cell(i, 3)), false, sparseness[i]);
        }
    }

    void annotate(const Overlay& overlay) override {
        const int count = std::ssize(panes_);
        for (int i = 0; i < count; ++i) {
            const Overlay pane = overlay.pane(Rect{}.cell(i, count));
            if (wireframe_) draw_wireframe(pane, panes_[i].scene, panes_[i].slices);
            const std::string slices = fmt::format("{} slices", panes_[i].slices.polygons.size());
            if (view_ == View::counts) pane.title(slices);
            if (view_ == View::beside) {
                pane.title(i == 0 ? "Axis-aligned" : "View-aligned");
                pane.caption(slices);
            }
        }
    }

private:
    enum class View { picture, beside, counts };
    struct Pane {
        Scene scene;
        Slices slices;
    };

    void draw_volume(const Frame& frame, bool axis_aligned, float sparseness) {
        const Scene shown = scene_for(frame);
        const Grid& grid = shown.grid();

        // The two techniques differ in nothing but this direction.
        const Camera cutter = turned(shown.camera, {aside_, 0});
        const glm::vec3 normal = axis_aligned ? stack_normal(grid, cutter) : cutter.forward();
        const float apart = sparseness * distance(shown, normal);

        // Planes that do not face the eye can be seen on both sides of it, and need sorting.
        const Slices slices = axis_aligned || aside_ != 0
                                  ? slice_box(grid, shown.camera, normal, apart)
                                  : cut_far_to_near(grid, normal, apart);
        draw_slices(frame, shown, slices);
        panes_.push_back({shown, slices});
    }

    std::vector<Pane> panes_;  ///< What was last drawn, for the labels and outlines.
    View view_ = View::picture;
    bool wireframe_ = false;
    float aside_ = 0;
};

VOXLAB_EXHIBIT(Exhibit)

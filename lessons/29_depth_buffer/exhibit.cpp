// Lesson 29's figures: its methods side by side, more scenes, and maps of depth and overdraw.
#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

/// For a pixel that was painted no times, once, twice, and so on.
constexpr glm::vec4 heat[] = {
    ink::paper, {0.16f, 0.25f, 0.55f, 1}, ink::blue, ink::green, ink::orange, ink::white};
constexpr int hottest = std::size(heat) - 1;

/// White for the least depth in the picture, and nearly black for the greatest.
Image paint_depths(const ZBuffer& buffer) {
    Interval range{INFINITY, -INFINITY};
    const auto depth_at = [&](glm::ivec2 pixel) -> std::optional<float> {
        if (buffer.writes.at(pixel.x, pixel.y) == 0) return {};
        return buffer.depths.at(pixel.x, pixel.y);
    };
    const glm::ivec2 size = buffer.depths.size();
    for (int i = 0; i < size.x * size.y; ++i) {
        if (const auto depth = depth_at({i % size.x, i / size.x})) {
            range = hull(range, {*depth, *depth});
        }
    }
    return make_image(size, [&](glm::ivec2 pixel) {
        const auto depth = depth_at(pixel);
        return depth ? glm::vec3(1 - 0.8f * range.fraction(*depth)) : glm::vec3(ink::paper);
    });
}

class Exhibit : public DepthBuffer {
public:
    Exhibit() {
        const Settings own = std::exchange(settings, {});
        settings.add("scene", scene_, {"cycle", "crossing", "posters", "town"}, "What to draw");
        settings.add("view", view_,
                     {"painter", "opengl", "software", "depth", "overdraw", "methods", "buffers"},
                     "One pane, or three side by side");
        settings.add("order", order_, {"as_made", "far_to_near", "near_to_far"},
                     "The order in which the z-buffers get the polygons");
        for (const Setting& setting : own) {
            if (setting.name != "method") settings.add(setting);  // `view` has all its choices.
        }
    }

    void draw(const Frame& frame) override {
        const std::vector<View> views = panes();
        const int count = static_cast<int>(views.size());
        const Camera own = camera;
        for (int i = 0; i < count; ++i) {
            const Frame pane = frame.pane(Rect{}.cell(i, count));
            camera = fitted_to_pane(own, pane.aspect());
            draw_pane(pane, views[i]);
        }
        camera = own;
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[] = {"Painter's algorithm", "OpenGL's z-buffer",
                                          "Our z-buffer", "Depth", "Overdraw"};
        const std::vector<View> views = panes();
        if (views.size() == 1 && view_ != View::overdraw) return;
        for (int i = 0; i < std::ssize(views); ++i) {
            const Overlay pane = overlay.pane(Rect{}.cell(i, std::ssize(views)));
            pane.title(titles[static_cast<int>(views[i])]);
            if (views[i] != View::overdraw) continue;
            pane.caption(fmt::format("{:.2f} writes for each pixel covered", overdraw_));
            for (int writes = 1; writes <= hottest; ++writes) {
                const glm::vec2 place = glm::vec2(0, 1) + pane.points(16, -26 - 20 * writes);
                pane.dot(place, heat[writes], 6);
                pane.text(place + pane.points(12, 0),
                          fmt::format("{}{}", writes, writes == hottest ? "+" : ""));
            }
        }
    }

private:
    enum class Example { cycle, crossing, posters, town };
    enum class View { painter, opengl, software, depth, overdraw, methods, buffers };
    enum class Order { as_made, far_to_near, near_to_far };

    std::vector<View> panes() const {
        if (view_ == View::methods) return {View::painter, View::software, View::opengl};
        if (view_ == View::buffers) return {View::software, View::depth, View::overdraw};
        return {view_};
    }

    void draw_pane(const Frame& pane, View view) {
        constexpr Polygons (*scenes[])() = {cyclic_triangles, crossing_triangles, posters, town};
        polygons = scenes[static_cast<int>(scene_)]();
        if (view != View::painter && order_ != Order::as_made) {
            polygons = farthest_first(std::move(polygons), camera.eye);
            if (order_ == Order::near_to_far) std::ranges::reverse(polygons);
        }
        if (view == View::depth || view == View::overdraw) {
            const Projector projector(camera, pane.size, {near_plane, far_plane});
            const ZBuffer buffer = z_buffered(polygons, projector, rules);
            draw_image(pane, view == View::depth ? paint_depths(buffer) : paint_overdraw(buffer));
        } else {
            method = static_cast<Method>(view);  // The first three views are the methods.
            DepthBuffer::draw(pane);
        }
    }

    Image paint_overdraw(const ZBuffer& buffer) {
        double writes = 0, covered = 0;
        for (const int count : buffer.writes) {
            writes += count;
            covered += glm::min(count, 1);
        }
        overdraw_ = writes / glm::max(covered, 1.0);
        return make_image(buffer.writes.size(), [&](glm::ivec2 pixel) {
            return heat[glm::min(buffer.writes.at(pixel.x, pixel.y), hottest)];
        });
    }

    Example scene_ = Example::cycle;
    View view_ = View::methods;
    Order order_ = Order::as_made;
    double overdraw_ = 0;
};

VOXLAB_EXHIBIT(Exhibit)

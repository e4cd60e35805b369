// Lesson 29: what hides what. The painter's algorithm, a z-buffer of our own, and OpenGL's.
#include <fmt/core.h>

#include <algorithm>

#include "app/lesson.hpp"
#include "gl/framebuffer.hpp"
#include "props/small_scenes.hpp"
#include "scene/orbit.hpp"
#include "visibility/polygon_mesh.hpp"
#include "visibility/z_buffer.hpp"

using namespace voxlab;

constexpr float far_plane = 100;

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

class DepthBuffer : public Lesson {
public:
    DepthBuffer() {
        settings.add("scene", scene_, {"cycle", "crossing", "posters", "town"}, "What to draw");
        settings.add("view", view_,
                     {"painter", "opengl", "software", "depth", "overdraw", "methods", "buffers"},
                     "One pane, or three side by side");
        settings.add("order", order_, {"as_made", "far_to_near", "near_to_far"},
                     "The order in which the z-buffers get the polygons");
        settings.add("test", rules_.test,
                     {"never", "less", "equal", "less_equal", "greater", "not_equal",
                      "greater_equal", "always"},
                     "How a fragment's depth must compare with the stored one");
        settings.add("cleared_to", rules_.cleared_to, {0, 1}, "The depth that pixels start with");
        settings.add("bits", rules_.bits, {4, 24}, "How many bits a stored depth has");
        settings.add("near", near_, {0.001f, 5, true}, "The distance of the near plane");
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        constexpr Polygons (*scenes[])() = {cyclic_triangles, crossing_triangles, posters, town};
        const std::vector<View> views = panes();
        const int count = static_cast<int>(views.size());
        for (int i = 0; i < count; ++i) {
            draw_pane(frame.pane(Rect{}.cell(i, count)), views[i],
                      scenes[static_cast<int>(scene_)]());
        }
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

    void draw_pane(const Frame& pane, View view, Polygons polygons) {
        const Camera camera = fitted_to_pane(camera_, pane.aspect());
        const Projector projector(camera, pane.size, {near_, far_plane});
        if (view == View::painter) return draw_image(pane, paint(polygons, camera, projector));

        if (order_ != Order::as_made) polygons = farthest_first(std::move(polygons), camera.eye);
        if (order_ == Order::near_to_far) std::ranges::reverse(polygons);
        if (view == View::opengl) return draw_with_opengl(pane, polygons, camera);

        const ZBuffer buffer = draw_with_z_buffer(polygons, projector, ink::paper, rules_);
        if (view == View::software) draw_image(pane, buffer.colors);
        if (view == View::depth) draw_image(pane, paint_depths(buffer));
        if (view == View::overdraw) draw_image(pane, paint_overdraw(buffer));
    }

    /// The painter's algorithm: sort once, then paint each polygon over all before it.
    static Image paint(const Polygons& polygons, const Camera& camera, const Projector& projector) {
        Image picture(projector.size(), ink::paper);
        for (const Polygon& polygon : farthest_first(polygons, camera.eye)) {
            const ScreenPolygon flat = projector.project(polygon);
            const PixelRun rows = flat.rows();
            for (int y = rows.first; y < rows.end; ++y) {
                const PixelRun columns = flat.columns(y);
                for (int x = columns.first; x < columns.end; ++x) picture.at(x, y) = polygon.color;
            }
        }
        return picture;
    }

    void draw_with_opengl(const Frame& pane, const Polygons& polygons, const Camera& camera) {
        const float largest = rules_.largest();
        glClearDepth(rules_.stored(rules_.cleared_to) / largest);
        pane.clear(ink::paper);
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_NEVER +
                    static_cast<GLenum>(rules_.test));  // GL_LESS is the next, and so on.

        const Shader& shader =
            shaders.use("lib/polygon.vert",
                        rules_.bits < 24 ? "29_depth_buffer/rounded.frag" : "lib/polygon.frag");
        shader.set("largest", largest);
        shader.set("world_to_clip",
                   camera.projection(pane.aspect(), near_, far_plane) * camera.view());
        polygon_mesh(polygons).draw();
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

    Camera camera_{.eye = {1.1f, -7.2f, 1.7f}, .target = {0, 0, 0.1f}};
    Example scene_ = Example::cycle;
    View view_ = View::methods;
    Order order_ = Order::as_made;
    DepthRules rules_;
    float near_ = 1;
    double overdraw_ = 0;
};

int main(int argc, char** argv) {
    return run_lesson<DepthBuffer>(argc, argv, {"The depth buffer", Pipeline::core, {1050, 420}});
}

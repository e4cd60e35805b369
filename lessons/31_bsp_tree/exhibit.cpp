// Lesson 31's figures: the plan and the tree, followed step by step, and two ways that go wrong.
#include <fmt/core.h>

#include <numeric>

#include "app/exhibit.hpp"
#include "charts.hpp"
#include "main.cpp"
#include "props/small_scenes.hpp"
#include "scene/orbit.hpp"

class Exhibit : public BspLesson {
public:
    Exhibit() {
        camera = {.eye = {4.2f, -10.5f, 11.5f}, .target = {0.1f, -0.3f, 0}, .fov = 33};
        settings.add("scene", scene_, {"walls", "building"}, "Five walls, or nine furnished rooms");
        settings.add("method", method_, {"tree", "centers", "depth_test"},
                     "Walk the tree, sort whole polygons, or trust the z-buffer");
        const auto uses_tree = [this] { return method_ == Method::tree; };
        settings.add("stage", stage_, {"building", "painting"}, "What to follow step by step")
            .shown_when(uses_tree);
        settings.add("progress", progress_, {0, 1}, "How far; N and B go one step on and back")
            .shown_when(uses_tree);
        settings.add("pieces", pieces_, "Give every piece a shade of its own")
            .shown_when(uses_tree);
        settings.add("glass", glass_, "Off: all is opaque");
        settings.add("charts", charts_shown_, "Show the plan and the tree");
    }

    void draw(const Frame& frame) override {
        if (scene_inputs_.changed(scene_, glass_)) change_scene();
        frame.clear(ink::paper);
        const Frame pane = frame.pane(picture_part());
        const Camera own = camera;
        camera = in_scene(fitted_to_pane(own, pane.aspect()));
        eye_ = camera.eye;
        BspLesson::draw(pane);
        camera = own;
    }

    void annotate(const Overlay& overlay) override {
        if (!charts_shown_ || tree.empty()) return;
        const bool under_way = done_.size() < tree.size();
        const Rect side{{picture_part().max.x, 0}, {1, 1}};
        charts_.draw_plan(overlay.pane(side.cell(0, 1, 2)), done_, under_way, eye_);
        charts_.draw_tree(overlay.pane(side.cell(1, 1, 2)), done_, under_way);

        const Overlay pane = overlay.pane(picture_part());
        pane.caption(fmt::format("{} polygons became {} pieces, in {} nodes on {} levels",
                                 polygons.size(), piece_count(tree), tree.size(),
                                 level_count(tree)));
        if (method_ != Method::tree || scene_ != Example::walls) return;
        std::string names = stage_ == Phase::building ? "Placed:" : "Painted:";
        for (const int node : done_) names += "  " + charts_.name(node);
        pane.title(names);
    }

    bool on_key(char key) override {
        if (key != 'n' && key != 'b') return false;
        const float step = steps() + (key == 'n' ? 1 : -1);
        progress_ = glm::clamp(step / tree.size(), 0.0f, 1.0f);
        return true;
    }

private:
    enum class Example { walls, building };
    enum class Method { tree, centers, depth_test };
    enum class Phase { building, painting };

    Rect picture_part() const { return {{0, 0}, {charts_shown_ ? 0.64f : 1, 1}}; }
    int steps() const { return static_cast<int>(glm::round(progress_ * tree.size())); }

    Rect floor() const {
        if (scene_ == Example::walls) return {{-4, -3}, {4, 3}};
        return {glm::vec2(-0.5f), Building::extent + 0.5f};
    }

    /// The mouse's camera is made for the five walls. The building is twice as large, and
    /// elsewhere.
    Camera in_scene(const Camera& own) const {
        if (scene_ == Example::walls) return own;
        const glm::vec3 middle(Building::extent / 2.0f, 0);
        return {middle + 2.0f * own.eye, middle + 2.0f * own.target, own.up, own.fov,
                2 * own.height};
    }

    void change_scene() {
        polygons = scene_ == Example::walls ? five_walls() : building.cutaway();
        for (Polygon& polygon : polygons) polygon.color.a = glass_ ? polygon.color.a : 1;
        grown_with = {};
    }

    void paint(const std::vector<int>& order) override {
        if (chart_inputs_.changed(scene_, splitter, glass_)) {
            charts_ = TreeCharts(tree, floor(), scene_ == Example::walls);
        }
        done_ = order;
        if (stage_ == Phase::building) std::iota(done_.begin(), done_.end(), 0);
        done_.resize(steps());

        painter.draw_plain({make_quad({floor().min, -0.02f}, {floor().size().x, 0, 0},
                                      {0, floor().size().y, 0}, ink::faint)});
        if (method_ == Method::depth_test) glEnable(GL_DEPTH_TEST);
        const Polygons shown = method_ == Method::tree      ? pieces_in(order)
                               : method_ == Method::centers ? farthest_first(polygons, eye_)
                                                            : polygons;
        scene_ == Example::walls ? painter.draw_plain(shown) : painter.draw_lit(shown);
    }

    /// The polygons of those nodes in `order` that are done.
    Polygons pieces_in(std::vector<int> order) const {
        std::vector<bool> is_done(tree.size());
        for (const int node : done_) is_done[node] = true;
        std::erase_if(order, [&](int node) { return !is_done[node]; });
        Polygons pieces = polygons_of(tree, order);
        if (!pieces_) return pieces;
        for (Polygon& piece : pieces) {
            piece.color *=
                glm::vec4(glm::vec3(0.45f + 0.7f * random_at(1000.0f * piece.center())), 1);
        }
        return pieces;
    }

    Example scene_ = Example::building;
    Method method_ = Method::tree;
    Phase stage_ = Phase::painting;
    float progress_ = 1;
    bool pieces_ = false;
    bool glass_ = true;
    bool charts_shown_ = true;

    Watch<Example, bool> scene_inputs_;
    Watch<Example, Splitter, bool> chart_inputs_;
    TreeCharts charts_;
    std::vector<int> done_;  ///< The nodes that have been placed or painted so far, in that order.
    glm::vec3 eye_{0};
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 31: cut the scene up once, and a walk through a tree sorts it for any eye.
#include <fmt/core.h>

#include <numeric>

#include "app/lesson.hpp"
#include "base/hash.hpp"
#include "base/watch.hpp"
#include "charts.hpp"
#include "props/polygon_painter.hpp"
#include "props/small_scenes.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

class BspLesson : public Lesson {
public:
    BspLesson() {
        settings.add("scene", scene_, {"walls", "building"}, "Five walls, or nine furnished rooms");
        settings.add("splitter", splitter_,
                     {"first", "random", "balanced", "fewest_cuts", "compromise"},
                     "How each dividing plane is chosen");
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
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        if (tree_inputs_.changed(scene_, splitter_, glass_)) build();
        frame.clear(ink::paper);
        const Frame pane = frame.pane(picture_part());
        const Camera camera = in_scene(fitted_to_pane(camera_, pane.aspect()));
        painter_.aim(pane, camera);
        painter_.draw_plain({make_quad({floor().min, -0.02f}, {floor().size().x, 0, 0},
                                       {0, floor().size().y, 0}, ink::faint)});

        eye_ = camera.eye;
        const std::vector<int> order = back_to_front(tree_, camera);
        done_ = order;
        if (stage_ == Phase::building) std::iota(done_.begin(), done_.end(), 0);
        done_.resize(steps());

        if (method_ == Method::depth_test) glEnable(GL_DEPTH_TEST);
        const Polygons polygons = method_ == Method::tree      ? pieces_in(order)
                                  : method_ == Method::centers ? farthest_first(whole_, camera.eye)
                                                               : whole_;
        scene_ == Example::walls ? painter_.draw_plain(polygons) : painter_.draw_lit(polygons);
    }

    void annotate(const Overlay& overlay) override {
        if (!charts_shown_ || tree_.empty()) return;
        const bool under_way = done_.size() < tree_.size();
        const Rect side{{picture_part().max.x, 0}, {1, 1}};
        charts_.draw_plan(overlay.pane(side.cell(0, 1, 2)), done_, under_way, eye_);
        charts_.draw_tree(overlay.pane(side.cell(1, 1, 2)), done_, under_way);

        const Overlay pane = overlay.pane(picture_part());
        pane.caption(fmt::format("{} polygons became {} pieces, in {} nodes on {} levels",
                                 whole_.size(), piece_count(tree_), tree_.size(),
                                 level_count(tree_)));
        if (method_ != Method::tree || scene_ != Example::walls) return;
        std::string names = stage_ == Phase::building ? "Placed:" : "Painted:";
        for (const int node : done_) names += "  " + charts_.name(node);
        pane.title(names);
    }

    bool on_key(char key) override {
        if (key != 'n' && key != 'b') return false;
        const float step = steps() + (key == 'n' ? 1 : -1);
        progress_ = glm::clamp(step / tree_.size(), 0.0f, 1.0f);
        return true;
    }

private:
    enum class Example { walls, building };
    enum class Method { tree, centers, depth_test };
    enum class Phase { building, painting };

    Rect picture_part() const { return {{0, 0}, {charts_shown_ ? 0.64f : 1, 1}}; }
    int steps() const { return static_cast<int>(glm::round(progress_ * tree_.size())); }

    Rect floor() const {
        if (scene_ == Example::walls) return {{-4, -3}, {4, 3}};
        return {glm::vec2(-0.5f), Building::extent + 0.5f};
    }

    /// The mouse's camera is made for the five walls. The building is twice as large, and
    /// elsewhere.
    Camera in_scene(Camera camera) const {
        if (scene_ == Example::walls) return camera;
        const glm::vec3 middle(Building::extent / 2.0f, 0);
        return {middle + 2.0f * camera.eye, middle + 2.0f * camera.target, camera.up, camera.fov,
                2 * camera.height};
    }

    void build() {
        whole_ = five_walls();
        if (scene_ == Example::building) {
            whole_ = cut_down(building_.interior());
            whole_.insert(whole_.end(), building_.shell.begin(), building_.shell.end());
        }
        for (Polygon& polygon : whole_) polygon.color.a = glass_ ? polygon.color.a : 1;
        tree_ = build_bsp_tree(whole_, splitter_);
        charts_ = TreeCharts(tree_, floor(), scene_ == Example::walls);
    }

    /// The polygons of those nodes in `order` that are done.
    Polygons pieces_in(std::vector<int> order) const {
        std::vector<bool> is_done(tree_.size());
        for (const int node : done_) is_done[node] = true;
        std::erase_if(order, [&](int node) { return !is_done[node]; });
        Polygons pieces = polygons_of(tree_, order);
        if (!pieces_) return pieces;
        for (Polygon& piece : pieces) {
            piece.color *=
                glm::vec4(glm::vec3(0.45f + 0.7f * random_at(1000.0f * piece.center())), 1);
        }
        return pieces;
    }

    Camera camera_{.eye = {4.2f, -10.5f, 11.5f}, .target = {0.1f, -0.3f, 0}, .fov = 33};
    Example scene_ = Example::building;
    Splitter splitter_ = Splitter::compromise;
    Method method_ = Method::tree;
    Phase stage_ = Phase::painting;
    float progress_ = 1;
    bool pieces_ = false;
    bool glass_ = true;
    bool charts_shown_ = true;

    Building building_;
    PolygonPainter painter_{shaders, building_};
    Watch<Example, Splitter, bool> tree_inputs_;
    Polygons whole_;
    BspTree tree_;
    TreeCharts charts_;
    std::vector<int> done_;  ///< The nodes that have been placed or painted so far, in that order.
    glm::vec3 eye_{0};
};

int main(int argc, char** argv) {
    return run_lesson<BspLesson>(argc, argv, {"The BSP tree", Pipeline::core, {1040, 600}});
}

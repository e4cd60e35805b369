// Lesson 31: cut the scene up once, and a walk through a tree sorts it for any eye.
// Each node has a plane, the polygons that lie in it, and a subtree for either side.
#include "app/lesson.hpp"
#include "base/watch.hpp"
#include "bsp_tree.hpp"
#include "props/polygon_painter.hpp"
#include "splitter.hpp"

using namespace voxlab;

/// Adds the subtree that holds `polygons`, and returns the place of its root.
int grow(BspTree& tree, Polygons polygons, Splitter splitter) {
    if (polygons.empty()) return -1;
    const int place = static_cast<int>(tree.size());
    const std::size_t chosen = choose(polygons, splitter, place);
    const Plane plane = polygons[chosen].plane;

    Polygons on, front, back;
    for (std::size_t i = 0; i < polygons.size(); ++i) {
        // The chosen one stays here whatever rounding says, so the lists always grow shorter.
        switch (i == chosen ? Side::on : side_of(polygons[i], plane)) {
            case Side::on: on.push_back(std::move(polygons[i])); break;
            case Side::front: front.push_back(std::move(polygons[i])); break;
            case Side::back: back.push_back(std::move(polygons[i])); break;
            case Side::both:
                Pieces pieces = split(polygons[i], plane);
                front.push_back(std::move(pieces.front));
                back.push_back(std::move(pieces.back));
        }
    }
    tree.push_back({plane, std::move(on)});
    const int front_child = grow(tree, std::move(front), splitter);
    const int back_child = grow(tree, std::move(back), splitter);
    tree[place].front = front_child;
    tree[place].back = back_child;
    return place;
}

/// A parallel camera's eye is as good as infinitely far back along its line of sight.
bool sees_front(const Camera& camera, const Plane& plane) {
    if (camera.parallel()) return glm::dot(plane.normal, camera.forward()) < 0;
    return plane.height(camera.eye) > 0;
}

/// Lists the nodes of a subtree, in an order in which none hides any part of a later one.
void walk(const BspTree& tree, int place, const Camera& camera, std::vector<int>& order) {
    if (place < 0) return;
    const BspNode& node = tree[place];
    const bool in_front = sees_front(camera, node.plane);
    walk(tree, in_front ? node.back : node.front, camera, order);  // the far side,
    order.push_back(place);                                        // the plane itself,
    walk(tree, in_front ? node.front : node.back, camera, order);  // and the eye's side
}

class BspLesson : public Lesson {
public:
    BspLesson() {
        settings.add("splitter", splitter,
                     {"first", "random", "balanced", "fewest_cuts", "compromise"},
                     "How each dividing plane is chosen");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        if (grown_with.changed(splitter)) {  // A move of the eye needs no new tree.
            tree.clear();
            grow(tree, polygons, splitter);
        }
        std::vector<int> order;
        walk(tree, 0, camera, order);

        frame.clear(ink::paper);
        painter.aim(frame, camera);
        paint(order);
    }

protected:
    /// Each piece goes over all before it. There is no depth test.
    virtual void paint(const std::vector<int>& order) {
        painter.draw_lit(polygons_of(tree, order));
    }

    Building building;
    Polygons polygons = building.cutaway();
    PolygonPainter painter{shaders, building};
    Camera camera{.eye = {15.9f, -15, 23}, .target = {7.7f, 5.4f, 0}, .fov = 33};
    Splitter splitter = Splitter::compromise;
    Watch<Splitter> grown_with;
    BspTree tree;
};

int main(int argc, char** argv) {
    return run_lesson<BspLesson>(argc, argv, {"The BSP tree", Pipeline::core, {1040, 600}});
}

#include "props/small_scenes.hpp"

#include <array>

#include "base/hash.hpp"

namespace voxlab {
namespace {

constexpr glm::vec3 orange{1.0f, 0.66f, 0.20f}, blue{0.30f, 0.62f, 1.0f}, pink{0.96f, 0.42f, 0.66f};
constexpr glm::vec3 green{0.25f, 0.84f, 0.62f}, chalk{0.90f, 0.90f, 0.86f};
constexpr std::array<glm::vec3, 5> paints{orange, blue, pink, green, chalk};

/// A direction in the upright plane y = 0.
glm::vec3 on_dial(float degrees) {
    return {glm::cos(glm::radians(degrees)), 0, glm::sin(glm::radians(degrees))};
}

/// A box whose faces are as bright as they are turned to the sun.
void add_sunlit_box(Polygons& scene, glm::vec3 min, glm::vec3 max, glm::vec3 color) {
    for (Polygon& face : box_faces(min, max, glm::vec4(1))) {
        const float light = 0.68f + glm::dot(face.plane.normal, {-0.2f, -0.1f, 0.32f});
        face.color = {color * light, 1};
        scene.push_back(std::move(face));
    }
}

}  // namespace

Polygons cyclic_triangles() {
    Polygons scene(3);
    for (int i = 0; i < 3; ++i) {
        const glm::vec3 out = on_dial(120.0f * i - 90), along = on_dial(120.0f * i);
        const glm::vec3 away(0, 0.4f, 0);
        const glm::vec3 base = 0.5f * out - 1.3f * along + away;
        const glm::vec3 tip = 0.5f * out + 1.75f * along - away;
        scene[i] = make_polygon({base + 0.42f * out, tip, base - 0.42f * out}, {paints[i], 1});
    }
    return scene;
}

Polygons crossing_triangles() {
    return {
        make_polygon({{-1.5f, -0.6f, -1.2f}, {1.6f, 0.7f, -0.2f}, {-1.1f, -0.5f, 1.4f}},
                     {orange, 1}),
        make_polygon({{1.4f, -0.6f, -1.3f}, {1.2f, -0.5f, 1.3f}, {-1.8f, 0.9f, 0.3f}}, {blue, 1})};
}

Polygons posters() {
    Polygons scene;
    for (int i = 0; i < 5; ++i) {
        const glm::vec3 corner(-2.0f + 1.15f * i, -0.5f + 3.0f * i, -1.3f + 0.2f * i);
        const glm::vec3 across(1.5f, 0.45f, 0), up(0, 0.2f, 1.6f);
        const Polygon& board = scene.emplace_back(make_quad(corner, across, up, {chalk, 1}));
        const glm::vec3 pinned = corner + 0.1f * (across + up) + 0.01f * board.plane.normal;
        scene.push_back(make_quad(pinned, 0.8f * across, 0.8f * up, {0.85f * paints[i % 4], 1}));
    }
    return scene;
}

Polygons town() {
    Polygons scene;
    constexpr int side = 6;
    for (int i = 0; i < side * side; ++i) {
        const glm::ivec2 plot(i % side, i / side);
        const glm::vec3 corner(0.42f * glm::vec2(plot) - 1.2f, -0.7f);
        const float height = 0.3f + (0.5f + 0.24f * plot.y) * random_at({plot, 1});
        const glm::vec3 color = glm::mix(paints[hash(i) % paints.size()], chalk, 0.2f);
        add_sunlit_box(scene, corner, corner + glm::vec3(0.31f, 0.31f, height), color);
    }
    return scene;
}

Polygons glass_star(float opacity) {
    constexpr int needles = 24;
    Polygons scene;
    scene.reserve(3 + needles);
    for (int axis = 0; axis < 3; ++axis) {
        glm::vec3 length(0), width(0);
        length[axis] = 2.6f;
        width[(axis + 1) % 3] = 1.6f;
        scene.push_back(
            make_quad(-(length + width) / 2.0f, length, width, {paints[axis], opacity}));
    }
    for (int i = 0; i < needles; ++i) {
        const float degrees = 360.0f * (i + 0.5f) / needles;
        const glm::vec3 shift(0, 0.25f, 0);
        scene.push_back(
            make_polygon({shift + 0.5f * on_dial(degrees), shift + 1.75f * on_dial(degrees - 0.7f),
                          shift + 1.75f * on_dial(degrees + 0.7f)},
                         {chalk, 1}));
    }
    return scene;
}

Polygons five_walls() {
    const auto wall = [](int tag, glm::vec2 from, glm::vec2 to, float opacity) {
        Polygon polygon = make_quad({from, 0}, {to - from, 0}, {0, 0, 2}, {paints[tag], opacity});
        polygon.tag = tag;
        return polygon;
    };
    return {wall(0, {0, -1}, {0, 1}, 1), wall(1, {-2, 2}, {2, 2}, 0.6f),
            wall(2, {-3, -1}, {-3, 1}, 1), wall(3, {2, -1}, {3, 1}, 0.6f),
            wall(4, {-2, -2}, {1, -2}, 0.6f)};
}

}  // namespace voxlab

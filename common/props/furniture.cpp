#include "props/furniture.hpp"

#include <array>

#include "base/hash.hpp"

namespace voxlab {
namespace {

constexpr glm::vec3 oak{0.72f, 0.50f, 0.29f}, walnut{0.38f, 0.24f, 0.15f};
constexpr glm::vec3 linen{0.93f, 0.91f, 0.85f};
constexpr std::array<glm::vec3, 6> dyes{{{0.95f, 0.62f, 0.16f},
                                         {0.20f, 0.50f, 0.88f},
                                         {0.88f, 0.30f, 0.42f},
                                         {0.18f, 0.64f, 0.50f},
                                         {0.17f, 0.23f, 0.42f},
                                         linen}};

glm::vec3 dye(float random) {
    return dyes[static_cast<int>(random * dyes.size())];
}

glm::vec3 heading(float degrees) {
    return {glm::cos(glm::radians(degrees)), glm::sin(glm::radians(degrees)), 0};
}

}  // namespace

Furnisher& Furnisher::at(glm::vec2 place, float degrees) {
    place_ = room_corner_ + place;
    turn_ = glm::mat2(glm::vec2(heading(degrees)), glm::vec2(heading(degrees + 90)));
    return *this;
}

glm::vec3 Furnisher::placed(glm::vec3 point) const {
    return {place_ + turn_ * glm::vec2(point), point.z};
}

void Furnisher::add(Polygon polygon) {
    // The plane is turned, not worked out again: small faces far from the origin give poor ones.
    for (glm::vec3& corner : polygon.corners) corner = placed(corner);
    const glm::vec3 normal = polygon.plane.normal;
    polygon.plane = plane_through(polygon.corners.front(), {turn_ * glm::vec2(normal), normal.z});
    polygons_.push_back(std::move(polygon));
}

void Furnisher::box(glm::vec3 min, glm::vec3 max, glm::vec3 color, float opacity) {
    Polygons faces = box_faces(min, max, {color, opacity});
    if (min.z == 0 || opacity < 1) faces.pop_back();  // It would fight with what it stands on.
    for (Polygon& face : faces) add(std::move(face));
}

void Furnisher::block(glm::vec2 size, float bottom, float top, glm::vec3 color, float opacity) {
    box({-size / 2.0f, bottom}, {size / 2.0f, top}, color, opacity);
}

void Furnisher::legs(glm::vec2 size, float height) {
    for (const glm::vec2 side : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const glm::vec2 foot = side * (size / 2.0f - 0.05f);
        box({foot - 0.025f, 0}, {foot + 0.025f, height}, walnut);
    }
    stands_on(-size / 2.0f, size / 2.0f);
}

void Furnisher::stands_on(glm::vec2 min, glm::vec2 max) {
    const glm::vec2 first = placed({min, 0}), second = placed({max, 0});
    footprints_.push_back({glm::min(first, second), glm::max(first, second)});
}

float Furnisher::next_random() {
    return random_at({room_corner_, drawn_++});
}

void Furnisher::bookcase() {
    box({-0.6f, 0, 0}, {-0.56f, 0.32f, 1.84f}, oak);
    box({0.56f, 0, 0}, {0.6f, 0.32f, 1.84f}, oak);
    add(make_quad({-0.56f, 0.01f, 0}, {0, 0, 1.8f}, {1.12f, 0, 0}, {walnut, 1}));
    for (int shelf = 0; shelf <= 4; ++shelf) {
        const float top = 0.08f + 0.44f * shelf;
        box({-0.56f, 0, top - 0.04f}, {0.56f, 0.32f, top}, oak);
        for (float x = -0.55f; shelf < 4 && x < 0.34f;) {
            const float width = 0.07f + 0.13f * next_random();
            const float height = 0.22f + 0.13f * next_random();
            box({x, 0.04f, top}, {x + width, 0.27f, top + height}, dye(next_random()));
            x += width + 0.015f;
        }
    }
    stands_on({-0.6f, 0}, {0.6f, 0.32f});
}

void Furnisher::sofa(glm::vec3 color) {
    box({-0.9f, 0, 0}, {0.9f, 0.22f, 0.85f}, 0.9f * color);
    box({-0.9f, 0.22f, 0}, {0.9f, 0.8f, 0.28f}, 0.7f * color);
    for (const float x : {-1.08f, 0.9f}) box({x, 0, 0}, {x + 0.18f, 0.84f, 0.62f}, 0.9f * color);
    for (const float x : {-0.89f, 0.01f}) box({x, 0.22f, 0.28f}, {x + 0.88f, 0.83f, 0.45f}, color);
    box({-0.8f, 0.23f, 0.45f}, {-0.42f, 0.36f, 0.78f}, linen);
    stands_on({-1.08f, 0}, {1.08f, 0.84f});
}

void Furnisher::bed(glm::vec3 color) {
    box({-0.8f, 0, 0}, {0.8f, 0.07f, 1}, walnut);
    box({-0.75f, 0.07f, 0}, {0.75f, 0.7f, 0.48f}, linen);
    box({-0.78f, 0.7f, 0}, {0.78f, 2, 0.52f}, color);
    for (const float x : {-0.65f, 0.05f}) box({x, 0.14f, 0.48f}, {x + 0.6f, 0.52f, 0.6f}, linen);
    stands_on({-0.8f, 0}, {0.8f, 2});
}

void Furnisher::painting(glm::vec2 size) {
    const glm::vec3 corner(-size.x / 2, 0, 1.95f - size.y);
    box(corner, corner + glm::vec3(size.x, 0.03f, size.y), walnut);
    const glm::vec2 patch = (size - 0.08f) / glm::vec2(3, 2);
    for (int i = 0; i < 6; ++i) {
        const glm::vec2 offset = 0.04f + patch * glm::vec2(glm::ivec2(i % 3, i / 3));
        add(make_quad(corner + glm::vec3(offset.x, 0.04f, offset.y), {0, 0, patch.y},
                      {patch.x, 0, 0}, {dye(next_random()), 1}));
    }
}

void Furnisher::table(glm::vec2 size) {
    legs(size, 0.7f);
    block(size, 0.7f, 0.76f, oak);
    box({-0.2f, -0.1f, 0.76f}, {0.1f, 0.12f, 0.81f}, dye(next_random()));
}

void Furnisher::chair(glm::vec3 color) {
    legs(glm::vec2(0.44f), 0.41f);
    block(glm::vec2(0.44f), 0.41f, 0.47f, color);
    box({-0.22f, -0.22f, 0.47f}, {0.22f, -0.17f, 0.92f}, color);
}

void Furnisher::plant() {
    block(glm::vec2(0.32f), 0, 0.38f, {0.78f, 0.40f, 0.26f});
    for (int leaf = 0; leaf < 11; ++leaf) {
        const glm::vec3 out = heading(137.5f * leaf), side = 0.07f * heading(137.5f * leaf + 90);
        const glm::vec3 root = glm::vec3(0, 0, 0.38f) + 0.03f * out;
        const glm::vec3 tip =
            root + (0.4f - 0.03f * leaf) * out + glm::vec3(0, 0, 0.55f + 0.06f * leaf);
        const glm::vec3 waist = glm::mix(root, tip, 0.6f);
        add(make_polygon({root, waist - side, tip, waist + side},
                         {0.2f, 0.5f + 0.25f * next_random(), 0.26f, 1}));
    }
    stands_on(glm::vec2(-0.16f), glm::vec2(0.16f));
}

void Furnisher::rug(glm::vec2 size, glm::vec3 color) {
    for (int layer = 0; layer < 3; ++layer) {
        const glm::vec2 part = size - 0.2f * layer;
        add(make_quad({-part / 2.0f, 0.01f * (layer + 1)}, {part.x, 0, 0}, {0, part.y, 0},
                      {layer == 1 ? linen : color, 1}));
    }
}

void Furnisher::lamp(float ceiling) {
    block(glm::vec2(0.02f), ceiling - 0.25f, ceiling - 0.001f, walnut);
    block(glm::vec2(0.36f), ceiling - 0.42f, ceiling - 0.25f, {2.2f, 2, 1.5f});
}

void Furnisher::showcase(glm::vec3 color) {
    block(glm::vec2(0.6f), 0, 0.85f, linen);
    block(glm::vec2(0.22f), 0.85f, 1.15f, color);
    block(glm::vec2(0.54f), 0.85f, 1.45f, {0.6f, 0.85f, 1}, 0.25f);
    stands_on(glm::vec2(-0.3f), glm::vec2(0.3f));
}

void Furnisher::glass_screens() {
    for (int i = 0; i < 3; ++i) {
        const glm::vec3 half = 0.95f * heading(60.0f * i);
        add(make_quad(-half, 2.0f * half, {0, 0, 1.9f}, {1.25f * dyes[i], 0.55f}));
    }
}

}  // namespace voxlab

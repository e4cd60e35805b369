#include "props/skyline.hpp"

#include "base/hash.hpp"

namespace voxlab::skyline {
namespace {

constexpr glm::vec4 pink_neon{3.0f, 0.35f, 1.3f, 1};
constexpr glm::vec4 amber_neon{2.8f, 1.1f, 0.15f, 1};
constexpr glm::vec4 green_neon{0.2f, 2.0f, 0.9f, 1};
constexpr glm::vec4 blue_neon{0.12f, 0.62f, 1.0f, 1};  // No brighter than a screen can show.
constexpr glm::vec4 steel{0.10f, 0.11f, 0.17f, 0};
constexpr glm::vec3 east{1, 0, 0}, north{0, 1, 0}, up{0, 0, 1};
constexpr float quay_height = 2;

/// A wall that starts at `corner` and runs to the right as seen from outside, with its windows.
void add_windows(Model& model, glm::vec3 corner, glm::vec3 along, float width, float height,
                 int seed) {
    constexpr glm::vec2 cell{3, 3.6f};
    const glm::ivec2 cells = glm::vec2(width - 1, height - 2) / cell;
    corner += 0.2f * glm::cross(along, up) + (width - cells.x * cell.x) / 2 * along;
    const glm::vec3 tint = seed % 3 == 0 ? glm::vec3(0.62f, 0.82f, 1) : glm::vec3(1, 0.70f, 0.34f);
    for (int row = 0; row < cells.y; ++row) {
        const float lit = 0.2f + 0.55f * random_at({-1, row, seed});
        for (int column = 0; column < cells.x; ++column) {
            const float luck = random_at({column, row, seed}) / lit;
            if (luck > 1) continue;
            const float brightness = luck < 0.14f ? 3.2f : 0.25f + 0.6f * luck;
            const glm::vec3 low =
                corner + (column * cell.x + 0.7f) * along + (row * cell.y + 1.5f) * up;
            const glm::vec3 high = low + 1.7f * up, across = 1.6f * along;
            model.add_quad({low, low + across, high + across, high}, {brightness * tint, 0});
        }
    }
}

/// `foot` is the middle of its front wall's lower edge.
void add_tower(Model& model, glm::vec3 foot, float width, float height, int seed, bool lit = true) {
    const glm::vec3 low = foot - width / 2 * east;
    const float haze = 1 + glm::max(foot.y, 0.0f) / 70;
    const std::size_t first = model.paints.size();
    model.add_box(low, low + glm::vec3(width, width, height),
                  {haze * glm::vec3(0.06f, 0.065f, 0.125f), 0});
    model.add_box(low + glm::vec3(0.25f * width, 0.25f * width, height),
                  low + glm::vec3(0.75f * width, 0.75f * width, height + 3), model.paints.back());
    for (std::size_t i = first; i < model.paints.size(); ++i) {
        model.paints[i] *= 1 + glm::dot(model.normals[i], glm::vec3(-0.4f, 0, 0.6f));  // moonlight
    }
    if (!lit) return;
    glm::vec3 corner = low, along = east;
    for (int wall = 0; wall < 4; ++wall) {
        add_windows(model, corner, along, width, height, seed + 300 * wall);
        corner += width * along;
        along = glm::cross(up, along);
    }
}

/// A tube through `points`, which are across and up from `origin`.
void add_neon(Model& model, glm::vec3 origin, float scale, const std::vector<glm::vec2>& points,
              glm::vec4 paint) {
    const auto place = [&](glm::vec2 point) {
        return origin + scale * glm::vec3(point.x, 0, point.y);
    };
    for (std::size_t i = 0; i + 1 < points.size(); ++i) {
        const glm::vec3 from = place(points[i]), to = place(points[i + 1]);
        const glm::vec3 overlap = 0.25f * glm::normalize(to - from);
        model.add_rod(from - overlap, to + overlap, 0.8f, paint);
    }
}

void add_sign(Model& model, glm::vec3 corner) {
    const std::vector<std::vector<glm::vec2>> strokes{
        {{0, 6}, {2, 0}, {4, 6}},                                                    // V
        {{7, 0}, {9, 0}, {10, 1}, {10, 5}, {9, 6}, {7, 6}, {6, 5}, {6, 1}, {7, 0}},  // O
        {{12, 0}, {16, 6}, {14, 3}, {12, 6}, {16, 0}},                               // X
        {{18, 6}, {18, 0}, {21.5f, 0}},                                              // L
        {{23, 0}, {25, 6}, {27, 0}, {26.4f, 1.8f}, {23.6f, 1.8f}},                   // A
        {{29, 3},
         {32, 3},
         {33, 2},
         {33, 1},
         {32, 0},
         {29, 0},
         {29, 6},
         {31.6f, 6},
         {32.6f, 5},
         {32.6f, 4},
         {31.6f, 3}}};  // B
    for (const std::vector<glm::vec2>& stroke : strokes)
        add_neon(model, corner, 1.4f, stroke, pink_neon);
}

void add_wheel(Model& model) {
    constexpr float radius = 21;
    constexpr int spokes = 16;
    const glm::vec3 hub = hidden_neon + radius * east;
    std::vector<glm::vec2> rim(2 * spokes + 1);
    for (int i = 0; i <= 2 * spokes; ++i) rim[i] = on_circle(0.5f * i / spokes);
    add_neon(model, hub, radius, rim, blue_neon);
    add_neon(model, hub, radius - 2, rim, blue_neon);
    add_neon(model, hub - north, 2.5f, rim, amber_neon);
    for (int i = 0; i < 2 * spokes; i += 2) {
        const glm::vec3 end = hub + radius * glm::vec3(rim[i].x, 0, rim[i].y);
        model.add_rod(hub, end, 0.35f, blue_neon);
        model.add_box(end - glm::vec3(0.9f, 1.5f, 2.4f), end + glm::vec3(0.9f, -0.5f, -0.8f),
                      amber_neon);
    }
    for (const float spread : {-10.0f, 10.0f}) {
        model.add_rod(hub - north, {hub.x + spread, hub.y - 3, quay_height}, 1.2f, steel);
    }
}

void add_city(Model& model) {
    model.add_box({-170, -26, 0}, {170, 130, quay_height}, {0.03f, 0.03f, 0.05f, 0});
    for (int row = 0; row < 3; ++row) {
        for (int plot = -5; plot <= 5; ++plot) {
            const auto random = [&](int which) { return random_at({plot, row, which}); };
            const glm::vec3 foot(28 * plot + 10 * (row - 1) + 6 * random(0), 14 + 38 * row,
                                 quay_height);
            const float downtown = 1 - 0.09f * glm::abs(plot - 1);
            const float height = 12 + downtown * (10 + 20 * row + (20 + 14 * row) * random(1));
            const float width = 15 + 8 * random(2);
            add_tower(model, foot, width, height, 11 * row + plot + 5);
            if (row == 0 || random(3) > 0.35f) continue;
            add_neon(model, foot + glm::vec3(0, -0.5f, height), width / 2,
                     {{-1, -0.3f}, {1, -0.3f}, {1, 0}, {-1, 0}, {-1, -0.3f}},
                     plot % 2 == 0 ? green_neon : amber_neon);
        }
    }
    add_tower(model, {hidden_neon.x - 1, -22, quay_height}, 14, 50, 40, false);
    add_windows(model, {hidden_neon.x - 8, -22, 34}, east, 14, 18, 40);
    add_tower(model, {-36, -20, quay_height}, 30, 17, 41);
    add_sign(model, {-56, -20, 24});
    add_wheel(model);
    for (int lamp = -13; lamp <= 13; ++lamp) {
        const glm::vec3 foot(12 * lamp, -25, quay_height);
        model.add_rod(foot, foot + 4.0f * up, 0.3f, steel);
        model.add_box(foot + glm::vec3(-0.5f, -0.5f, 4), foot + glm::vec3(0.5f, 0.5f, 5),
                      {7, 5, 2.6f, 0});
    }
}

/// A dome, from the city's haze at the horizon to deep blue overhead.
void add_sky(Model& model) {
    constexpr float radius = 3000;
    constexpr int rings = 12;
    std::vector<glm::vec2> outline(rings + 1);
    for (int i = 0; i <= rings; ++i) {  // From the top down, which turns it inside out.
        const float rise = 1 - static_cast<float>(i) / rings;
        outline[i] = radius * on_circle(0.25f * rise * rise);
    }
    const std::size_t first = model.paints.size();
    model.add_turned({0, 0, 0}, outline, 16, {});
    for (std::size_t i = first; i < model.paints.size(); ++i) {
        const float haze = glm::exp(-7.5f * model.positions[i].z / radius);
        model.paints[i] = {glm::mix(glm::vec3(0.02f, 0.06f, 0.20f), {0.85f, 0.36f, 0.48f}, haze),
                           0};
    }
}

void add_reflection(Model& model) {
    constexpr glm::vec3 mirror{1, 1, -1};
    constexpr glm::vec4 water{0.30f, 0.36f, 0.46f, 1};
    // Backwards, because a mirror turns each triangle round.
    for (std::size_t i = model.positions.size(); i-- > 0;) {
        model.positions.push_back(model.positions[i] * mirror);
        model.normals.push_back(model.normals[i] * mirror);
        model.paints.push_back(model.paints[i] * water);
    }
}

}  // namespace

Model model() {
    Model model;
    add_city(model);
    model.add_ball(moon_center, 17, 24, {2.0f, 2.0f, 1.8f, 0});
    add_sky(model);
    add_reflection(model);
    return model;
}

Camera camera() {
    return {.eye = {-8, -190, 12}, .target = {-2, 0, 27}, .fov = 38};
}

}  // namespace voxlab::skyline

#include "props/hall.hpp"

namespace voxlab::hall {
namespace {

constexpr glm::vec4 marble{0.92f, 0.90f, 0.86f, 0.4f};
constexpr glm::vec4 sandstone{0.86f, 0.78f, 0.66f, 0.1f};
constexpr glm::vec4 plaster{0.80f, 0.80f, 0.82f, 0};
constexpr glm::vec4 slate{0.52f, 0.55f, 0.60f, 0.8f};
constexpr glm::vec4 clay{0.85f, 0.52f, 0.36f, 0.6f};
constexpr glm::vec4 gold{1.0f, 0.80f, 0.40f, 1};

constexpr float bay = 4;       // from one column to the next
constexpr float row_x = 3.6f;  // from the middle of the nave to a row of columns
constexpr glm::vec3 east{1, 0, 0}, north{0, 1, 0}, up{0, 0, 1};

/// A square slab on `foot`.
void add_slab(Model& model, glm::vec3 foot, float half_side, float height, glm::vec4 paint) {
    const glm::vec3 half(half_side, half_side, 0);
    model.add_box(foot - half, foot + half + height * up, paint);
}

void add_column(Model& model, glm::vec3 foot) {
    add_slab(model, foot, 0.62f, 0.3f, sandstone);
    model.add_turned(foot,
                     {{0.54f, 0.3f},
                      {0.54f, 0.44f},
                      {0.38f, 0.52f},
                      {0.32f, 3.6f},
                      {0.42f, 3.62f},
                      {0.54f, 3.95f}},
                     14, marble);
    add_slab(model, foot + 3.95f * up, 0.58f, column_height - 3.95f, sandstone);
}

void add_urn(Model& model, glm::vec3 foot) {
    add_slab(model, foot, 0.4f, 0.6f, marble);
    model.add_turned(foot + 0.6f * up,
                     {{0.16f, 0},
                      {0.36f, 0.3f},
                      {0.42f, 0.55f},
                      {0.34f, 0.78f},
                      {0.16f, 0.92f},
                      {0.27f, 1.12f},
                      {0, 1.05f}},
                     10, clay);
}

/// Half a ring, from `center + radius * across` over the top. If `top` is given, it is filled in
/// up to that height, as an opening in a wall.
void add_arch(Model& model, glm::vec3 center, glm::vec3 across, float radius, float depth,
              glm::vec4 paint, float top = 0) {
    constexpr int stones = 12;
    const glm::vec3 half = glm::cross(across, up) * depth / 2.0f;
    const auto on_ring = [&](int joint, float distance) {
        const glm::vec2 out = distance * on_circle(0.5f * joint / stones);
        return center + out.x * across + out.y * up;
    };
    const auto outer = [&](int joint) {
        return top > 0 ? glm::vec3(glm::vec2(on_ring(joint, radius)), top)
                       : on_ring(joint, radius + 0.35f);
    };
    for (int i = 0; i < stones; ++i) {
        const glm::vec3 from = on_ring(i, radius), to = on_ring(i + 1, radius);
        model.add_quad({from - half, to - half, to + half, from + half}, paint);
        model.add_quad({from + half, to + half, outer(i + 1) + half, outer(i) + half}, paint);
        model.add_quad({to - half, from - half, outer(i) - half, outer(i + 1) - half}, paint);
    }
}

/// Built from the inside: each wall is a quad that faces the middle of the hall.
void add_shell(Model& model) {
    const auto add_sheet = [&](glm::vec3 corner, glm::vec3 first, glm::vec3 second,
                               glm::vec4 paint) {
        model.add_quad({corner, corner + first, corner + first + second, corner + second}, paint);
    };
    for (int y = 0; y < 2 * half_length; ++y) {
        for (int x = 0; x < 2 * half_width; ++x) {
            add_sheet({x - half_width, y - half_length, 0}, east, north,
                      (x + y) % 2 == 0 ? marble : slate);
        }
    }
    for (const float side : {-1.0f, 1.0f}) {
        const glm::vec3 corner(side * half_width, -side * half_length, 0);
        const glm::vec3 length = 2 * side * half_length * north;
        add_sheet(corner, vault_base * up, length, plaster);
        add_sheet(corner + vault_base * up, side * (vault_radius - half_width) * east, length,
                  plaster);
        add_sheet(corner, -2 * side * half_width * east, vault_base * up, plaster);
        add_sheet({side * vault_radius, corner.y, vault_base}, -2 * side * vault_radius * east,
                  vault_radius * up, plaster);
    }
    constexpr int strips = 12;
    const auto on_vault = [](int joint) {
        const glm::vec2 out = vault_radius * on_circle(0.5f * joint / strips);
        return glm::vec3(out.x, -half_length, vault_base + out.y);
    };
    for (int i = 0; i < strips; ++i) {
        add_sheet(on_vault(i), on_vault(i + 1) - on_vault(i), 2 * half_length * north, plaster);
    }
}

/// Steps at the far end, up to a golden ball under three arches.
void add_shrine(Model& model) {
    for (int step = 0; step < 5; ++step) {
        model.add_box({-2.9f + 0.2f * step, 8 + 0.5f * step, 0.22f * step},
                      {2.9f - 0.2f * step, half_length, 0.22f * (step + 1)}, marble);
    }
    add_slab(model, {0, ball_center.y, 1.1f}, 0.7f, 0.8f, sandstone);
    model.add_ball(ball_center, 1.1f, 20, gold);
    for (int ring = 0; ring < 3; ++ring) {
        const float radius = 1.6f + 0.35f * ring, depth = 0.4f * (ring + 1);
        const glm::vec3 center(0, half_length - depth / 2, column_height);
        add_arch(model, center, east, radius, depth, sandstone);
        for (const float left : {-radius - 0.35f, radius}) {
            model.add_box({left, half_length - depth, 0},
                          {left + 0.35f, half_length, column_height}, sandstone);
        }
    }
}

}  // namespace

glm::vec3 column_foot(int index) {
    const int pair = index / 2;
    return {index % 2 == 0 ? -row_x : row_x, bay * (pair - 3), 0};
}

Model model() {
    Model model;
    for (int i = 0; i < column_count; ++i) {
        const glm::vec3 foot = column_foot(i);
        const glm::vec3 outwards = glm::sign(foot.x) * east;
        add_column(model, foot);
        add_slab(model, foot + column_height * up, 0.4f, vault_base - column_height, sandstone);
        add_slab(model, foot + (vault_base - 0.25f) * up, 0.8f, 0.25f, marble);
        add_slab(model, foot + (half_width - row_x) * outwards, 0.4f, vault_base, sandstone);
        if (i % 2 == 0)
            add_arch(model, {0, foot.y, vault_base}, east, vault_radius - 0.3f, 0.6f, sandstone);
        if (i + 2 >= column_count) continue;
        const glm::vec3 between = foot + bay / 2 * north;
        add_arch(model, between + column_height * up, north, bay / 2 - 0.4f, 0.8f, sandstone,
                 vault_base);
        add_urn(model, between + 0.3f * outwards);
    }
    add_shrine(model);
    add_shell(model);  // Last, so that the depth test spares us what is hidden of it.
    return model;
}

Model glass() {
    const std::array<glm::vec3, 4> corners{
        {{-2.4f, -4, 0}, {1.8f, -4, 0}, {1.8f, -4, 3.8f}, {-2.4f, -4, 3.8f}}};
    Model model;
    model.add_quad(corners, {0.6f, 0.9f, 1, 1});
    for (int i = 1; i < 4; ++i) model.add_rod(corners[i], corners[(i + 1) % 4], 0.12f, marble);
    return model;
}

Camera camera() {
    return {.eye = {1.5f, -10.5f, 2.3f}, .target = {-0.6f, 0, 3}, .fov = 58};
}

}  // namespace voxlab::hall

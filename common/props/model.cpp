#include "props/model.hpp"

#include <glm/gtc/constants.hpp>

namespace voxlab {
namespace {

constexpr std::array<int, 6> two_triangles{0, 1, 2, 0, 2, 3};

/// The normal of the outline's `piece`, at the end where it meets the piece `next`.
glm::vec2 outline_normal(const std::vector<glm::vec2>& outline, int piece, int next) {
    const auto normal_of = [&](int index) {
        const glm::vec2 along = glm::normalize(outline[index + 1] - outline[index]);
        return glm::vec2(along.y, -along.x);
    };
    const glm::vec2 own = normal_of(piece);
    const glm::vec2 other = normal_of(glm::clamp<int>(next, 0, std::ssize(outline) - 2));
    return glm::dot(own, other) > 0.7f ? glm::normalize(own + other) : own;
}

}  // namespace

glm::vec2 on_circle(float turns) {
    const float angle = glm::two_pi<float>() * turns;
    return {glm::cos(angle), glm::sin(angle)};
}

void Model::add_quad(const std::array<glm::vec3, 4>& corners, glm::vec4 paint) {
    const glm::vec3 normal = glm::cross(corners[2] - corners[0], corners[3] - corners[1]);
    for (const int corner : two_triangles) positions.push_back(corners[corner]);
    normals.resize(positions.size(), glm::normalize(normal));
    paints.resize(positions.size(), paint);
}

void Model::add_box(glm::vec3 low, glm::vec3 high, glm::vec4 paint) {
    const glm::mat3 edges(high.x - low.x, 0, 0, 0, high.y - low.y, 0, 0, 0, high.z - low.z);
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 first = edges[(axis + 1) % 3], second = edges[(axis + 2) % 3];
        add_quad({low, low + second, low + first + second, low + first}, paint);
        add_quad({high, high - first, high - first - second, high - second}, paint);
    }
}

void Model::add_rod(glm::vec3 from, glm::vec3 to, float width, glm::vec4 paint) {
    const glm::vec3 along = glm::normalize(to - from);
    const glm::vec3 askew = glm::abs(along.y) < 0.9f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0);
    glm::vec3 out = glm::normalize(glm::cross(along, askew)) * width / 2.0f;
    for (int side = 0; side < 4; ++side) {
        const glm::vec3 next = glm::cross(along, out);
        add_quad({from + out - next, from + out + next, to + out + next, to + out - next}, paint);
        out = next;
    }
}

void Model::add_turned(glm::vec3 base, const std::vector<glm::vec2>& outline, int sides,
                       glm::vec4 paint) {
    for (int piece = 0; piece + 1 < std::ssize(outline); ++piece) {
        for (int side = 0; side < sides; ++side) {
            for (const int corner : two_triangles) {
                const bool upper = corner >= 2, further = corner == 1 || corner == 2;
                const glm::vec2 out =
                    on_circle(static_cast<float>((side + further) % sides) / sides);
                const glm::vec2 point = outline[piece + upper];
                const glm::vec2 normal = outline_normal(outline, piece, piece + (upper ? 1 : -1));
                positions.push_back(base + glm::vec3(point.x * out, point.y));
                normals.emplace_back(normal.x * out, normal.y);
            }
        }
    }
    paints.resize(positions.size(), paint);
}

void Model::add_ball(glm::vec3 center, float radius, int sides, glm::vec4 paint) {
    const int rings = sides / 2;
    std::vector<glm::vec2> outline(rings + 1);
    for (int i = 0; i <= rings; ++i) outline[i] = radius * on_circle(0.5f * i / rings - 0.25f);
    add_turned(center, outline, sides, paint);
}

}  // namespace voxlab

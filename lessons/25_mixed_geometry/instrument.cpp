#include "instrument.hpp"

#include <glm/gtc/constants.hpp>

namespace voxlab {
namespace {

/// Points of (distance from the tip, radius), in hundredths of the instrument's length.
using Outline = std::vector<glm::vec2>;

glm::vec3 axis_of(const Instrument& instrument) {
    const float size = glm::length(instrument.direction);
    return size > 1e-6f ? instrument.direction / size : glm::vec3(0, 0, 1);
}

/// Spins each outline round the axis. It is smooth within an outline, and sharp between two.
SceneMesh turn(const Instrument& instrument, const std::vector<Outline>& outlines,
               glm::vec3 color) {
    constexpr unsigned sides = 20;
    const glm::vec3 axis = axis_of(instrument);
    const glm::vec3 other = glm::abs(axis.z) < 0.9f ? glm::vec3(0, 0, 1) : glm::vec3(1, 0, 0);
    const glm::vec3 across = glm::normalize(glm::cross(axis, other));

    TriangleMesh mesh;
    const auto add_ring = [&](glm::vec2 point, glm::vec2 tangent, bool joined) {
        const unsigned first = mesh.positions.size();
        for (unsigned side = 0; side < sides; ++side) {
            const float angle = glm::two_pi<float>() * side / sides;
            const glm::vec3 out =
                glm::cos(angle) * across + glm::sin(angle) * glm::cross(axis, across);
            const glm::vec3 offset = point.x * axis + point.y * out;
            mesh.positions.push_back(instrument.tip + offset * instrument.length / 100.0f);
            mesh.normals.push_back(glm::normalize(tangent.x * out - tangent.y * axis));
            if (!joined) continue;
            const unsigned here = first + side, next = first + (side + 1) % sides;
            mesh.triangles.emplace_back(here - sides, next - sides, next);
            mesh.triangles.emplace_back(here - sides, next, here);
        }
    };
    for (const Outline& outline : outlines) {
        const int last = static_cast<int>(outline.size()) - 1;
        for (int i = 0; i <= last; ++i) {
            const glm::vec2 tangent = outline[glm::min(i + 1, last)] - outline[glm::max(i - 1, 0)];
            add_ring(outline[i], tangent, i > 0);
        }
    }
    return {.triangles = std::make_shared<const TriangleMesh>(std::move(mesh)),
            .color = {color, 1}};
}

}  // namespace

glm::vec3 Instrument::grip() const {
    return tip + 0.89f * length * axis_of(*this);
}

std::vector<SceneMesh> Instrument::meshes() const {
    constexpr float radius = 0.9f;
    std::vector<Outline> shaft{{{0, 0}, {5, radius}}}, marks;
    for (int mark = 1; mark < 15; ++mark) {
        const float start = 5.0f * mark;
        shaft.push_back({{start, radius}, {start + 4, radius}});
        marks.push_back({{start + 4, radius}, {start + 5, radius}});
    }
    const std::vector<Outline> collar{
        {{75, radius}, {77, 1.9f}}, {{77, 1.9f}, {79, 1.9f}}, {{79, 1.9f}, {79, 0}}};
    const Outline handle{{79, 0},    {79.1f, 2.6f}, {79.8f, 3.3f}, {80.8f, 3.1f}, {82, 2.3f},
                         {84, 2.1f}, {87, 2.6f},    {91, 3.4f},    {95, 3.8f},    {97.5f, 3.5f},
                         {99, 2.6f}, {99.8f, 1.3f}, {100, 0}};
    return {turn(*this, shaft, {0.62f, 0.80f, 0.95f}), turn(*this, marks, {0.06f, 0.12f, 0.25f}),
            turn(*this, collar, {1, 0.75f, 0.28f}), turn(*this, {handle}, {0.10f, 0.45f, 0.95f})};
}

Instrument instrument_through(const Grid& grid, const Camera& camera) {
    const glm::vec3 direction =
        glm::normalize(camera.right() + 0.6f * camera.upward() - 0.15f * camera.forward());
    const float length = 1.65f * grid.radius();
    return {grid.center() - 0.39f * length * direction, direction, length};
}

}  // namespace voxlab

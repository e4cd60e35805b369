#include "app/clip_grips.hpp"

#include <glm/gtc/constants.hpp>

namespace voxlab {
namespace {

using enum Grip::Job;

/// The part of `vector` at right angles to a unit `direction`.
glm::vec3 across(glm::vec3 vector, glm::vec3 direction) {
    return vector - glm::dot(vector, direction) * direction;
}

/// A unit direction in the plane of a unit `normal`: a level one, unless the plane is nearly so.
glm::vec3 sideways(glm::vec3 normal) {
    return glm::normalize(
        glm::cross(normal, glm::abs(normal.z) < 0.99f ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0)));
}

/// The tip of the lever that tilts a plane. It stands on the side that is cut away.
glm::vec3 lever_tip(glm::vec3 point, glm::vec3 normal, float reach) {
    return point - 0.7f * reach * glm::normalize(normal);
}

Wire circle(glm::vec3 center, glm::vec3 normal, float radius) {
    constexpr int sides = 72;
    const glm::vec3 x = radius * sideways(normal), y = glm::cross(normal, x);
    Wire points(sides + 1);
    for (int i = 0; i <= sides; ++i) {
        const float angle = glm::two_pi<float>() * i / sides;
        points[i] = center + glm::cos(angle) * x + glm::sin(angle) * y;
    }
    return points;
}

std::vector<Grip> grips(const ClipPlane& plane, const Camera& /*camera*/, float reach) {
    return {{move, plane.point, glm::normalize(plane.normal)},
            {tilt, lever_tip(plane.point, plane.normal, reach)}};
}

std::vector<Grip> grips(const ClipSlab& slab, const Camera& camera, float reach) {
    const glm::vec3 normal = glm::normalize(slab.normal);
    const glm::vec3 on_rim = slab.point - slab.thickness / 2 * normal + reach * sideways(normal);
    std::vector<Grip> all = grips(ClipPlane{slab.point, normal}, camera, reach);
    all.push_back({resize, on_rim, -normal});
    return all;
}

std::vector<Grip> grips(const ClipSphere& sphere, const Camera& camera, float /*reach*/) {
    return {{move, sphere.center},
            {resize, sphere.center + sphere.radius * camera.right(), camera.right()}};
}

std::vector<Grip> grips(const ClipBox& box, const Camera& /*camera*/, float /*reach*/) {
    std::vector<Grip> all(7, {move, (box.min + box.max) / 2.0f});
    for (int face = 0; face < 6; ++face) {
        Grip& grip = all[face + 1];
        grip = {resize, grip.place, glm::mat3(1)[face % 3], face};
        grip.place[face % 3] = (face < 3 ? box.min : box.max)[face % 3];
    }
    return all;
}

/// For a plane or a slab.
template <class Flat>
void move_or_tilt(Flat& flat, const Grip& grip, glm::vec3 shift) {
    if (grip.job == move) flat.point += shift;
    const glm::vec3 from_tip = flat.point - (grip.place + shift);
    if (grip.job == tilt && glm::length(from_tip) > 0) flat.normal = glm::normalize(from_tip);
}

void drag(ClipPlane& plane, const Grip& grip, glm::vec3 shift) {
    move_or_tilt(plane, grip, shift);
}

void drag(ClipSlab& slab, const Grip& grip, glm::vec3 shift) {
    move_or_tilt(slab, grip, shift);
    if (grip.job == resize)
        slab.thickness = glm::max(slab.thickness + 2 * glm::dot(shift, grip.rail), 0.0f);
}

void drag(ClipSphere& sphere, const Grip& grip, glm::vec3 shift) {
    if (grip.job == move) sphere.center += shift;
    // A sphere of no size would hide one of its grips under the other.
    if (grip.job == resize)
        sphere.radius = glm::max(sphere.radius + glm::dot(shift, grip.rail), sphere.radius / 10);
}

void drag(ClipBox& box, const Grip& grip, glm::vec3 shift) {
    const glm::vec3 least = (box.max - box.min) / 10.0f;
    if (grip.job == move) {
        box = {box.min + shift, box.max + shift};
    } else if (grip.face < 3) {
        box.min = glm::min(box.min + shift, box.max - least);
    } else {
        box.max = glm::max(box.max + shift, box.min + least);
    }
}

std::vector<Wire> wires(const ClipPlane& plane, float reach) {
    return {circle(plane.point, glm::normalize(plane.normal), reach),
            {plane.point, lever_tip(plane.point, plane.normal, reach)}};
}

std::vector<Wire> wires(const ClipSlab& slab, float reach) {
    const glm::vec3 normal = glm::normalize(slab.normal), half = slab.thickness / 2 * normal;
    return {circle(slab.point - half, normal, reach),
            circle(slab.point + half, normal, reach),
            {slab.point, lever_tip(slab.point, normal, reach)}};
}

std::vector<Wire> wires(const ClipSphere& sphere, float /*reach*/) {
    const auto round = [&](glm::vec3 axis) { return circle(sphere.center, axis, sphere.radius); };
    return {round({1, 0, 0}), round({0, 1, 0}), round({0, 0, 1})};
}

std::vector<Wire> wires(const ClipBox& box, float /*reach*/) {
    const auto corner = [&](int bits) {
        return glm::mix(box.min, box.max, glm::bvec3(bits & 1, bits & 2, bits & 4));
    };
    std::vector<Wire> edges;
    for (int from = 0; from < 8; ++from) {
        for (const int bit : {1, 2, 4}) {
            if ((from & bit) == 0) edges.push_back({corner(from), corner(from | bit)});
        }
    }
    return edges;
}

}  // namespace

std::vector<Grip> grips_of(const ClipShape& shape, const Camera& camera, float reach) {
    return std::visit([&](const auto& one) { return grips(one, camera, reach); }, shape);
}

glm::vec3 travel(const Grip& grip, const Ray& from, const Ray& to) {
    const auto nearest_to = [&](const Ray& ray) {
        // The shortest way from the grip to the ray, and the rail as it looks along the ray.
        const glm::vec3 gap = across(ray.origin - grip.place, ray.direction);
        if (grip.rail == glm::vec3(0)) return gap;
        const glm::vec3 seen = across(grip.rail, ray.direction);
        // A rail that points at the eye would send the grip miles for one pixel.
        return grip.rail * glm::dot(gap, seen) / glm::max(glm::dot(seen, seen), 0.05f);
    };
    return nearest_to(to) - nearest_to(from);
}

ClipShape dragged(const ClipShape& shape, const Grip& grip, glm::vec3 shift) {
    ClipShape changed = shape;
    std::visit([&](auto& one) { drag(one, grip, shift); }, changed);
    return changed;
}

std::vector<Wire> wires_of(const ClipShape& shape, float reach) {
    return std::visit([&](const auto& one) { return wires(one, reach); }, shape);
}

}  // namespace voxlab

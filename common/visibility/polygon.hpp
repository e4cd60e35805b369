// Flat convex polygons, and cutting them with planes (lessons 29 to 32).
#pragma once

#include <glm/glm.hpp>
#include <vector>

namespace voxlab {

struct Plane {
    glm::vec3 normal{0, 0, 1};  ///< Of length 1. The side that it points to is the front.
    float level = 0;

    /// The distance in front of the plane; negative behind it.
    float height(glm::vec3 point) const { return glm::dot(normal, point) - level; }
};

/// `normal` may have any length but 0.
Plane plane_through(glm::vec3 point, glm::vec3 normal);

struct Polygon {
    std::vector<glm::vec3> corners;  ///< Counter-clockwise from the front. None: nothing is left.
    glm::vec4 color{1};              ///< Straight, not premultiplied.
    Plane plane;                     ///< Pieces inherit it: a sliver's corners give a poor one.
    int tag = 0;                     ///< For the caller's use. Pieces inherit it too.

    float area() const;
    glm::vec3 center() const;  ///< The mean of the corners.
};

using Polygons = std::vector<Polygon>;

/// Works out the plane. The corners must lie in one, and enclose some area.
Polygon make_polygon(std::vector<glm::vec3> corners, glm::vec4 color = glm::vec4(1));

/// The parallelogram from `corner` along two edges. Its front is towards first × second.
Polygon make_quad(glm::vec3 corner, glm::vec3 first, glm::vec3 second,
                  glm::vec4 color = glm::vec4(1));

/// The six faces of a box, facing out. The last is its bottom.
Polygons box_faces(glm::vec3 min, glm::vec3 max, glm::vec4 color);

/// A corner this near a plane counts as on it. Without that, rounding would shave off slivers.
constexpr float plane_tolerance = 1e-4f;

enum class Side { on, front, back, both };
Side side_of(const Polygon& polygon, const Plane& plane);

struct Pieces {
    Polygon front;
    Polygon back;
};

/// Either piece may have no corners. A polygon that lies in the plane counts as in front.
Pieces split(const Polygon& polygon, const Plane& plane);

/// The part of `polygon` that is in front of all the `planes`.
Polygon clipped(Polygon polygon, const std::vector<Plane>& planes);

/// The order of the painter's algorithm, judged by the polygons' centres.
Polygons farthest_first(Polygons polygons, glm::vec3 eye);

/// Cut up and ordered so that none hides any part of a later one. It is what lesson 31's tree
/// gives, worked out for one eye and not kept, so it suits only a few polygons.
Polygons cut_back_to_front(const Polygons& polygons, glm::vec3 eye);

}  // namespace voxlab

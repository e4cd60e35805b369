#include "visibility/polygon.hpp"

#include <algorithm>
#include <iterator>
#include <span>

namespace voxlab {
namespace {

/// Along the normal, and as long as the polygon's area: the sum over a fan of triangles.
glm::vec3 area_vector(const std::vector<glm::vec3>& corners) {
    glm::vec3 sum(0);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        sum += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return sum / 2.0f;
}

float snapped_height(const Plane& plane, glm::vec3 point) {
    const float height = plane.height(point);
    return glm::abs(height) < plane_tolerance ? 0 : height;
}

}  // namespace

Plane plane_through(glm::vec3 point, glm::vec3 normal) {
    normal = glm::normalize(normal);
    return {normal, glm::dot(normal, point)};
}

float Polygon::area() const {
    return glm::length(area_vector(corners));
}

glm::vec3 Polygon::center() const {
    glm::vec3 sum(0);
    for (const glm::vec3& corner : corners) sum += corner;
    return sum / static_cast<float>(corners.size());
}

Polygon make_polygon(std::vector<glm::vec3> corners, glm::vec4 color) {
    const Plane plane = plane_through(corners.at(0), area_vector(corners));
    return {std::move(corners), color, plane};
}

Polygon make_quad(glm::vec3 corner, glm::vec3 first, glm::vec3 second, glm::vec4 color) {
    return make_polygon({corner, corner + first, corner + first + second, corner + second}, color);
}

Polygons box_faces(glm::vec3 min, glm::vec3 max, glm::vec4 color) {
    const glm::vec3 x(max.x - min.x, 0, 0), y(0, max.y - min.y, 0), z(0, 0, max.z - min.z);
    return {make_quad(min + x, y, z, color), make_quad(min, z, y, color),
            make_quad(min + y, z, x, color), make_quad(min, x, z, color),
            make_quad(min + z, x, y, color), make_quad(min, y, x, color)};
}

Side side_of(const Polygon& polygon, const Plane& plane) {
    bool in_front = false, behind = false;
    for (const glm::vec3& corner : polygon.corners) {
        const float height = snapped_height(plane, corner);
        in_front |= height > 0;
        behind |= height < 0;
    }
    if (in_front) return behind ? Side::both : Side::front;
    return behind ? Side::back : Side::on;
}

Pieces split(const Polygon& polygon, const Plane& plane) {
    const Polygon empty{{}, polygon.color, polygon.plane, polygon.tag};
    const Side side = side_of(polygon, plane);
    if (side == Side::back) return {empty, polygon};
    if (side != Side::both) return {polygon, empty};

    Pieces pieces{empty, empty};
    glm::vec3 from = polygon.corners.back();
    for (const glm::vec3& to : polygon.corners) {
        const float start = snapped_height(plane, from), end = snapped_height(plane, to);
        if (start * end < 0) {  // This edge crosses the plane: both pieces get a new corner.
            const glm::vec3 crossing = from + start / (start - end) * (to - from);
            pieces.front.corners.push_back(crossing);
            pieces.back.corners.push_back(crossing);
        }
        if (end >= 0) pieces.front.corners.push_back(to);
        if (end <= 0) pieces.back.corners.push_back(to);
        from = to;
    }
    return pieces;
}

Polygon clipped(Polygon polygon, const std::vector<Plane>& planes) {
    for (const Plane& plane : planes) {
        const Side side = side_of(polygon, plane);
        if (side == Side::back) polygon.corners.clear();
        if (side == Side::both) polygon = split(polygon, plane).front;
    }
    return polygon;
}

Polygons farthest_first(Polygons polygons, glm::vec3 eye) {
    std::ranges::stable_sort(polygons, std::greater{}, [&](const Polygon& polygon) {
        return glm::distance(polygon.center(), eye);
    });
    return polygons;
}

Polygons cut_back_to_front(const Polygons& polygons, glm::vec3 eye) {
    if (polygons.empty()) return {};
    const Plane& plane = polygons.front().plane;
    Polygons on{polygons.front()}, beyond, nearer;
    for (const Polygon& polygon : std::span(polygons).subspan(1)) {
        if (side_of(polygon, plane) == Side::on) {
            on.push_back(polygon);
            continue;
        }
        Pieces pieces = split(polygon, plane);
        if (plane.height(eye) <= 0) std::swap(pieces.front, pieces.back);
        if (!pieces.front.corners.empty()) nearer.push_back(std::move(pieces.front));
        if (!pieces.back.corners.empty()) beyond.push_back(std::move(pieces.back));
    }
    Polygons all = cut_back_to_front(beyond, eye);
    std::ranges::move(on, std::back_inserter(all));
    std::ranges::move(cut_back_to_front(nearer, eye), std::back_inserter(all));
    return all;
}

}  // namespace voxlab

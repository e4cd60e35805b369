// From a polygon in the world to the pixels that it covers, as OpenGL does it (lesson 29).
#pragma once

#include "base/interval.hpp"
#include "scene/camera.hpp"
#include "visibility/polygon.hpp"

namespace voxlab {

/// Rows or columns from `first` up to, but not including, `end`.
struct PixelRun {
    int first = 0;
    int end = 0;
};

/// A polygon in a picture, measured in pixels. It covers those whose centres are inside it.
struct ScreenPolygon {
    std::vector<glm::vec2> corners;
    glm::dvec3 depth_plane{0};  ///< The depth at (x, y) is the dot product with (x, y, 1).
    glm::ivec2 picture_size{0};

    PixelRun rows() const;
    PixelRun columns(int row) const;

    /// Calls `visit(x, y)` for each pixel that it covers.
    template <class Visit>
    void for_each_pixel(const Visit& visit) const {
        const PixelRun all_rows = rows();
        for (int y = all_rows.first; y < all_rows.end; ++y) {
            const PixelRun run = columns(y);
            for (int x = run.first; x < run.end; ++x) visit(x, y);
        }
    }

    /// 0 on the near plane, and 1 on the far one.
    double depth_at(glm::dvec2 point) const { return glm::dot(depth_plane, {point, 1}); }
};

class Projector {
public:
    /// `depths` are the distances of the near and the far plane.
    Projector(const Camera& camera, glm::ivec2 size, Interval depths);

    glm::ivec2 size() const { return size_; }

    /// It has no corners if it is seen exactly edge-on, or is not between those planes.
    ScreenPolygon project(const Polygon& polygon) const;

private:
    glm::ivec2 size_;
    std::vector<Plane> near_and_far_;
    glm::dmat4 to_pixels_;
    glm::dmat4 planes_to_pixels_;
};

}  // namespace voxlab

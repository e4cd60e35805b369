// Lesson 29's rasteriser, run on a finer grid, breaks a polygon into fragments with masks.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <tuple>

#include "image/blend.hpp"
#include "visibility/rasteriser.hpp"

namespace voxlab {

/// A pixel has `grid` × `grid` samples, at most 8 × 8. Sample (x, y) is bit x + grid · y.
using Coverage = std::uint64_t;

/// The part of one polygon that lies in one pixel.
struct Fragment {
    Coverage mask = 0;
    glm::vec4 color{0};  ///< Premultiplied.
    float depth = 0;     ///< Of the polygon's plane, at the pixel's centre.
    glm::vec2 slope{0};  ///< How much that grows over a pixel's width, and over its height.
};

/// The mask of the pixel in column `x`, from the samples that are covered in each of its rows.
inline Coverage coverage(std::span<const PixelRun> runs, int x) {
    const int grid = static_cast<int>(runs.size());
    Coverage mask = 0;
    for (int row = 0; row < grid; ++row) {
        const int first = std::clamp(runs[row].first - x * grid, 0, grid);
        const int end = std::clamp(runs[row].end - x * grid, first, grid);
        mask |= Coverage{(1U << end) - (1U << first)} << (row * grid);
    }
    return mask;
}

/// Calls `take(x, y, fragment)` for each pixel that `polygon` touches. `to_samples` projects into
/// a picture that is `grid` times as wide and as high.
template <class Take>
void for_each_fragment(const Polygon& polygon, const Projector& to_samples, int grid,
                       const Take& take) {
    const ScreenPolygon flat = to_samples.project(polygon);
    const glm::vec2 slope = glm::vec2(flat.depth_plane) * static_cast<float>(grid);
    const PixelRun rows = flat.rows();
    std::vector<PixelRun> runs(grid);
    for (int y = rows.first / grid; y * grid < rows.end; ++y) {
        PixelRun reach{to_samples.size().x, 0};
        for (int row = 0; row < grid; ++row) {
            runs[row] = flat.columns(y * grid + row);
            reach = {std::min(reach.first, runs[row].first), std::max(reach.end, runs[row].end)};
        }
        for (int x = reach.first / grid; x * grid < reach.end; ++x) {
            const Coverage mask = coverage(runs, x);
            if (mask == 0) continue;
            const auto depth =
                static_cast<float>(flat.depth_at({(x + 0.5) * grid, (y + 0.5) * grid}));
            take(x, y, Fragment{mask, premultiply(polygon.color), depth, slope});
        }
    }
}

/// By depth at a place in the pixel, given as an `offset` from its centre. Ties go by colour, so
/// that the order of arrival never matters.
inline void sort_nearest_first(std::vector<Fragment>& list, glm::vec2 offset = glm::vec2(0)) {
    std::ranges::sort(list, {}, [&](const Fragment& fragment) {
        const glm::vec4 color = fragment.color;
        return std::tuple(fragment.depth + glm::dot(fragment.slope, offset), color.r, color.g,
                          color.b, color.a);
    });
}

}  // namespace voxlab

#include "formats/uneven_slices.hpp"

#include <algorithm>

#include "base/error.hpp"
#include "formats/voxel_reader.hpp"
#include "volume/sampling.hpp"

namespace voxlab {
namespace {

std::vector<double> sorted_gaps(const SlicePlaces& places) {
    std::vector<double> gaps;
    for (std::size_t i = 1; i < places.size(); ++i) gaps.push_back(places[i].z - places[i - 1].z);
    std::ranges::sort(gaps);
    return gaps;
}

bool is_even(const SlicePlaces& places) {
    const double step = places.back().z / (places.size() - 1.0);
    for (std::size_t i = 0; i < places.size(); ++i) {
        if (std::abs(places[i].z - i * step) >= 0.1 * step) return false;
    }
    return true;
}

}  // namespace

double finest_gap(const SlicePlaces& places) {
    const std::vector<double> gaps = sorted_gaps(places);
    const double least = *std::ranges::lower_bound(gaps, gaps[(gaps.size() - 1) / 2] / 12);
    // Positions are rounded, so a gap of 0.625 may show as 0.6 and 0.7.
    double sum = 0, count = 0;
    for (const double gap : gaps) {
        if (gap < least || gap > 1.25 * least) continue;
        sum += gap;
        ++count;
    }
    return sum / count;
}

glm::ivec3 checked_growth(glm::dvec3 size, std::size_t stored) {
    if (!(size.x * size.y * size.z < std::max(1e7, 200.0 * stored))) {
        fail("its slices lie so far apart that they would need {:.0f}x{:.0f}x{:.0f} voxels", size.x,
             size.y, size.z);
    }
    return checked_size(size);
}

Volume on_regular_grid(Volume stacked, const SlicePlaces& places) {
    glm::dvec2 least(0), most(0);
    for (const glm::dvec3& place : places) {
        least = glm::min(least, glm::dvec2(place));
        most = glm::max(most, glm::dvec2(place));
    }
    const bool shifted = glm::length(most - least) > 0.1,
               even = places.size() < 2 || is_even(places);
    if (even && !shifted) return stacked;

    const Grid& old = stacked.grid();
    const double height = places.back().z;
    const glm::dvec2 margin = shifted ? glm::floor(least + 1e-3) : glm::dvec2(0);
    const glm::dvec2 more = shifted ? glm::ceil(most - 1e-3) - margin : glm::dvec2(0);
    Grid grid = old;
    grid.size = checked_growth({glm::dvec2(old.size) + more,
                                even ? old.size.z : std::round(height / finest_gap(places)) + 1},
                               old.count());
    grid.origin = old.to_world({margin, 0});
    grid.spacing.z = static_cast<float>(height / (grid.size.z - 1));
    if (shifted) {
        const double sideways = glm::length(glm::dvec2(places.back()) * glm::dvec2(old.spacing));
        notice(fmt::format(
            "the slices were taken with a gantry tilt of {:.1f} degrees, and are resampled",
            glm::degrees(std::atan2(sideways, height))));
    }
    if (const std::vector<double> gaps = sorted_gaps(places); !even) {
        notice(
            fmt::format("slices are missing or unevenly spaced, with gaps from {:.4g} to {:.4g}; "
                        "they are resampled to {} slices, {:.4g} apart",
                        gaps.front(), gaps.back(), grid.size.z, grid.spacing.z));
    }

    // For each new slice, the old one below it and how far it is on the way to the next.
    std::vector<std::pair<int, float>> between;
    for (int z = 0, below = 0; z < grid.size.z; ++z) {
        const double here = even ? places[z].z : height * z / (grid.size.z - 1);
        while (below + 2 < std::ssize(places) && places[below + 1].z <= here) ++below;
        const double gap = places[below + 1].z - places[below].z;
        between.emplace_back(below,
                             gap > 0 ? std::clamp((here - places[below].z) / gap, 0.0, 1.0) : 0);
    }
    return make_volume(grid, [&](glm::ivec3 voxel) {
        const auto in_slice = [&](int z) {
            const glm::vec2 place =
                glm::dvec2(voxel) + (shifted ? margin - glm::dvec2(places[z]) : glm::dvec2(0));
            const bool scanned =
                place == glm::clamp(place, glm::vec2(-0.5f), glm::vec2(old.size) - 0.5f);
            return scanned ? sample_trilinear(stacked, {place, z}) : stacked.range().low;
        };
        const auto [below, part] = between[voxel.z];
        return part == 0 ? in_slice(below) : std::lerp(in_slice(below), in_slice(below + 1), part);
    });
}

}  // namespace voxlab

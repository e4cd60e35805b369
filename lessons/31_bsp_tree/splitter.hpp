// Which plane first? Any gives the right picture, but the trees differ greatly in size.
#pragma once

#include <algorithm>
#include <array>

#include "base/hash.hpp"
#include "visibility/polygon.hpp"

namespace voxlab {

/// How to choose the polygon whose plane divides the others. The last three try the largest few.
enum class Splitter { first, random, balanced, fewest_cuts, compromise };

/// What is to be said against dividing `polygons` by `plane`.
inline float cost_of(const Plane& plane, const Polygons& polygons, Splitter splitter) {
    std::array<float, 4> counts{};
    for (const Polygon& polygon : polygons) ++counts[static_cast<int>(side_of(polygon, plane))];
    const auto [on, front, back, cuts] = counts;
    const float imbalance = glm::abs(front - back);
    if (splitter == Splitter::balanced) return imbalance;
    if (splitter == Splitter::compromise) return 8 * cuts + imbalance;
    return cuts + imbalance / polygons.size();  // Less than 1: balance only settles ties.
}

/// The place in the list of the polygon whose plane is to divide the others.
inline std::size_t choose(const Polygons& polygons, Splitter splitter, std::size_t seed) {
    if (splitter == Splitter::first) return 0;
    if (splitter == Splitter::random) return hash(seed + 1) % polygons.size();

    // Trying every polygon against every other would take too long.
    constexpr std::size_t most_tried = 40;
    std::vector<std::pair<float, std::size_t>> candidates(polygons.size());
    for (std::size_t i = 0; i < polygons.size(); ++i) candidates[i] = {-polygons[i].area(), i};
    std::ranges::sort(candidates);
    candidates.resize(std::min(candidates.size(), most_tried));
    for (auto& [cost, i] : candidates) cost = cost_of(polygons[i].plane, polygons, splitter);
    return std::ranges::min(candidates).second;
}

}  // namespace voxlab

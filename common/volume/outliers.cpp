#include "volume/outliers.hpp"

#include <algorithm>

#include "base/hash.hpp"

namespace voxlab {
namespace {

bool holds(Interval range, float value) {
    return value >= range.low && value <= range.high;
}

/// Whether the voxels within `range` show something, or are only noise. In noise, a voxel is no
/// more like one nearby than like any other.
bool has_structure(const Volume& volume, const std::vector<glm::ivec3>& voxels, Interval range) {
    double count = 0, sum = 0, squares = 0, differences = 0;
    for (const glm::ivec3 voxel : voxels) {
        const float here = volume.at(voxel), nearby = volume.at(voxel + glm::ivec3(2, 0, 0));
        if (!holds(range, here) || !holds(range, nearby)) continue;
        const double a = range.fraction(here), b = range.fraction(nearby);
        count += 2;
        sum += a + b;
        squares += a * a + b * b;
        differences += (a - b) * (a - b);
    }
    return count > 0 && differences < 0.6 * (squares - sum * sum / count);
}

/// Each value counts once, however many voxels have it, so a fill value is just one far outlier.
Interval without_far_values(const std::vector<float>& distinct) {
    const bool few = distinct.size() < 16;  // Labels, perhaps, which may be any numbers.
    const std::size_t tail = few ? 1 : distinct.size() / 16;
    const float low = distinct[tail], high = distinct[distinct.size() - 1 - tail];
    const double below = few ? 1e4 * (1.0 * distinct.back() - low) : 8.0 * (high - low);
    const double above = few ? 1e4 * (1.0 * high - distinct.front()) : below;
    return {*std::ranges::lower_bound(distinct, low - below),
            *(std::ranges::upper_bound(distinct, high + above) - 1)};
}

/// A fill value may be near the data too. Then it shows by being common, with a gap before it.
Interval without_fill(Interval range, const std::vector<float>& sorted) {
    const auto [first, above_lowest] = std::ranges::equal_range(sorted, range.low);
    const auto [highest, end] = std::ranges::equal_range(sorted, range.high);
    if (highest - above_lowest < 100) return range;
    const Interval inner{*above_lowest, *(highest - 1)};
    const std::ptrdiff_t common = std::ssize(sorted) / 100;
    const bool low_fill = range.low != 0 && above_lowest - first > common &&
                          inner.low - range.low > (range.high - inner.low) / 2;
    const bool high_fill =
        end - highest > common && range.high - inner.high > (inner.high - range.low) / 2;
    return {low_fill ? inner.low : range.low, high_fill ? inner.high : range.high};
}

}  // namespace

std::vector<glm::ivec3> scattered_voxels(const Grid& grid) {
    constexpr std::size_t most = 8192;
    const std::size_t count = grid.count(), area = grid.offset({0, 0, 1});
    std::vector<glm::ivec3> voxels;
    for (std::size_t i = 0; i < std::min(count, most); ++i) {
        const std::size_t offset =
            count <= most ? i
                          : i * count / most + hash(static_cast<std::uint32_t>(i)) % (count / most);
        voxels.emplace_back(offset % grid.size.x, offset % area / grid.size.x, offset / area);
    }
    return voxels;
}

Interval find_usual_range(const Volume& volume) {
    const std::vector<glm::ivec3> voxels = scattered_voxels(volume.grid());
    std::vector<float> sorted{volume.range().low, volume.range().high};
    for (const glm::ivec3 voxel : voxels) sorted.push_back(volume.at(voxel));
    std::ranges::sort(sorted);
    std::vector<float> distinct;
    std::ranges::unique_copy(sorted, std::back_inserter(distinct));
    if (distinct.size() < 3) return volume.range();

    Interval usual = without_far_values(distinct);
    if (distinct.size() >= 16) usual = without_fill(usual, sorted);
    // If only noise is left, then the "outliers" are a small bright object.
    const bool is_cut = usual != volume.range() && usual.width() > 0;
    return is_cut && has_structure(volume, voxels, usual) ? usual : volume.range();
}

}  // namespace voxlab

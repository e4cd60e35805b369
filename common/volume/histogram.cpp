#include "volume/histogram.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace voxlab {

Histogram make_histogram(const Volume& volume, int most_bins) {
    const Interval usual = volume.usual_range();
    Histogram histogram{usual};
    int bins = most_bins;
    if (!type_name(volume.stored()).starts_with("float")) {
        // Every bin must span equally many of the possible values, or a comb pattern appears.
        const float unit = std::abs(volume.rescale().slope);
        const float values = std::round(usual.width() / unit) + 1;
        const float values_per_bin = std::ceil(values / most_bins);
        bins = static_cast<int>(std::ceil(values / values_per_bin));
        histogram.range.low -= unit / 2;
        histogram.range.high = histogram.range.low + bins * values_per_bin * unit;
    }
    histogram.counts.resize(bins);

    // A stride that shares no factor with the slice's size cannot keep hitting the same columns.
    const Grid& grid = volume.grid();
    std::size_t stride = grid.count() / 2'000'000 + 1;
    while (std::gcd(stride, grid.offset({0, 0, 1})) > 1) ++stride;

    const auto count = [&](const auto& stored) {
        for (std::size_t i = 0; i < stored.size(); i += stride) {
            const float value = volume.rescale()(stored[i]);
            if (value < usual.low || value > usual.high) continue;
            const float fraction = histogram.range.clamped_fraction(value);
            ++histogram.counts[std::min(static_cast<int>(fraction * bins), bins - 1)];
        }
    };
    std::visit(count, volume.stored());
    for (float& voxels : histogram.counts) voxels *= stride;
    return histogram;
}

float Histogram::percentile(float fraction, Interval among) const {
    std::vector<double> running(counts.size());
    double total = 0;
    for (int bin = 0; bin < std::ssize(counts); ++bin) {
        if (value_of(bin) >= among.low && value_of(bin) <= among.high) total += counts[bin];
        running[bin] = total;
    }
    if (total == 0) return among.at(fraction);
    const double wanted = std::max(fraction * total, 0.5);
    return value_of(std::ranges::lower_bound(running, wanted) - running.begin());
}

float Histogram::best_split() const {
    const int bins = std::ssize(counts);
    double count = 0, sum = 0;
    for (int bin = 0; bin < bins; ++bin) {
        count += counts[bin];
        sum += static_cast<double>(bin) * counts[bin];
    }

    // Across a gap in the data every split is equally good: take the middle one.
    double count_below = 0, sum_below = 0, best = 0;
    int first_best = 0, last_best = bins;
    for (int bin = 0; bin + 1 < bins; ++bin) {
        count_below += counts[bin];
        sum_below += static_cast<double>(bin) * counts[bin];
        if (count_below == 0 || count_below >= count) continue;
        const double apart = (sum - sum_below) / (count - count_below) - sum_below / count_below;
        const double variance_between = count_below * (count - count_below) * apart * apart;
        if (variance_between > best) first_best = bin + 1;
        if (variance_between >= best) last_best = bin + 1;
        best = std::max(best, variance_between);
    }
    return range.at((first_best + last_best) / (2.0f * bins));
}

std::vector<float> Histogram::log_heights() const {
    const float tallest = std::log1p(std::ranges::max(counts));
    std::vector<float> heights = counts;
    for (float& height : heights) height = std::log1p(height) / tallest;
    return heights;
}

}  // namespace voxlab

#include "volume/joint_histogram.hpp"

#include <algorithm>
#include <cmath>

#include "base/hash.hpp"
#include "volume/gradient.hpp"
#include "volume/histogram.hpp"

namespace voxlab {
namespace {

constexpr int rows = 160;

/// The value (x) and the gradient magnitude (y) at a random place in each cell of a grid. Rays see
/// the volume between its voxels, and the centres alone would give a machine part few values.
std::vector<glm::vec2> take_samples(const Volume& volume) {
    const Gradients gradients(volume);
    const Grid cells{glm::min(2 * volume.size(), 112)};
    const glm::vec3 cell_size = glm::vec3(volume.size()) / glm::vec3(cells.size);
    return for_all_voxels<glm::vec2>(cells, [&](glm::ivec3 cell) {
        const glm::vec3 within(random_at(cell), random_at(cell + 1000), random_at(cell + 2000));
        const glm::vec3 position = (glm::vec3(cell) + within) * cell_size - 0.5f;
        return glm::vec2(sample_trilinear(volume, position), magnitude_of(gradients.at(position)));
    });
}

/// A little above all but the steepest, or one metal filling would flatten every other arch.
float highest_magnitude(std::vector<glm::vec2> samples) {
    const auto steep = samples.begin() + std::ssize(samples) / 5000;
    std::ranges::nth_element(samples, steep, std::greater(), &glm::vec2::y);
    return steep->y > 0 ? 1.15f * steep->y : 1;
}

glm::ivec2 bin_of(const JointHistogram& histogram, glm::vec2 sample) {
    const glm::vec2 place(histogram.values.clamped_fraction(sample.x),
                          histogram.magnitudes.clamped_fraction(sample.y));
    const glm::ivec2 size = histogram.counts.size();
    return glm::min(glm::ivec2(place * glm::vec2(size)), size - 1);
}

}  // namespace

JointHistogram make_joint_histogram(const Volume& volume) {
    std::vector<glm::vec2> samples = take_samples(volume);
    const float each = static_cast<float>(volume.grid().count()) / samples.size();
    if (const Interval usual = volume.usual_range(); usual != volume.range()) {
        const float steepest = usual.width() / volume.grid().smallest_spacing();
        std::erase_if(samples, [&](glm::vec2 sample) {
            return sample.x < usual.low || sample.x > usual.high || sample.y > steepest;
        });
        samples.emplace_back(usual.low, 0);  // so that there is one
    }

    // The plain histogram knows which bins suit whole numbers.
    const Histogram plain = make_histogram(volume);
    const float margin = plain.range.width() > 0 ? 0 : std::max(1.0f, std::abs(plain.range.low));
    JointHistogram histogram{{plain.range.low - margin, plain.range.high + margin},
                             {0, highest_magnitude(samples)},
                             Raster<float>({std::ssize(plain.counts), rows})};
    for (const glm::vec2 sample : samples) {
        const glm::ivec2 bin = bin_of(histogram, sample);
        ++histogram.counts.at(bin.x, bin.y);
    }
    for (float& count : histogram.counts) count *= each;
    return histogram;
}

float JointHistogram::count_in(Interval some_values, Interval some_magnitudes) const {
    const glm::ivec2 first = bin_of(*this, {some_values.low, some_magnitudes.low});
    const glm::ivec2 last = bin_of(*this, {some_values.high, some_magnitudes.high});
    double count = 0;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) count += counts.at(x, y);
    }
    return count;
}

float JointHistogram::typical_magnitude(float value) const {
    const Interval about{value - values.width() / 100, value + values.width() / 100};
    const float all = count_in(about, magnitudes);
    for (int row = 0; row < rows && all > 0; ++row) {
        const float magnitude = magnitudes.at((row + 0.5f) / rows);
        if (count_in(about, {0, magnitude}) >= all / 2) return magnitude;
    }
    return magnitudes.at(0.75f);  // No voxel has the value, so the volume leaps over it.
}

Image JointHistogram::picture() const {
    // Flat air outnumbers all else, so the scale ends at the fullest bins but a few.
    std::vector<float> sorted(counts.begin(), counts.end());
    const auto full = sorted.begin() + std::ssize(sorted) / 300;
    std::ranges::nth_element(sorted, full, std::greater());
    const float brightest = std::log1p(std::max(*full, 1.0f));
    return make_image(counts.size(), [&](glm::ivec2 bin) {
        const float level = std::min(std::log1p(counts.at(bin.x, bin.y)) / brightest, 1.0f);
        return glm::mix(glm::vec3(0.06f, 0.07f, 0.09f), glm::vec3(0.86f, 0.88f, 0.92f),
                        std::pow(level, 1.3f));
    });
}

}  // namespace voxlab

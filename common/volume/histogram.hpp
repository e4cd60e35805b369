// How often each value occurs in a volume (lesson 05).
#pragma once

#include <vector>

#include "volume/volume.hpp"

namespace voxlab {

struct Histogram {
    Interval range;             ///< From the first bin's start to the last one's end.
    std::vector<float> counts;  ///< Voxels in each bin.

    /// The value in the middle of a bin.
    float value_of(int bin) const { return range.at((bin + 0.5f) / counts.size()); }

    /// The value that `fraction` of the voxels within `among` lie below.
    float percentile(float fraction, Interval among) const;

    /// Otsu's threshold: the value that splits the voxels into the two most distinct groups.
    float best_split() const;

    /// Each bin's count on a logarithmic scale from 0 to 1, or the air would dwarf all else.
    std::vector<float> log_heights() const;
};

/// Of the volume's usual range. Whole-number data gets no more bins than it has values. A volume of
/// over two million voxels is estimated from an evenly spread part of them.
Histogram make_histogram(const Volume& volume, int most_bins = 256);

}  // namespace voxlab

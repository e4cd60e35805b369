// A curve as the straight lines that it is made of, laid out to be loaded into registers.
#pragma once

#include <array>

#include "transfer/preintegration.hpp"

namespace voxlab {

/// By rising start. Each line holds until the next begins; the first and the last are level.
struct Lines {
    /// A curve of single numbers fills all four channels.
    template <class Result>
    explicit Lines(const Curve<Result>& curve) {
        if (curve.points.empty()) return;
        add(-2e37f, glm::vec4(curve.points.front().result), glm::vec4(0));
        for (std::size_t i = 1; i < curve.points.size(); ++i) {
            const auto &from = curve.points[i - 1], &to = curve.points[i];
            if (to.value == from.value) continue;
            add(from.value, glm::vec4(from.result),
                glm::vec4(to.result - from.result) / (to.value - from.value));
        }
        add(curve.points.back().value, glm::vec4(curve.points.back().result), glm::vec4(0));
        count = static_cast<int>(starts.size());
        // So that a whole register can be loaded from any line on.
        for (int spare = 0; spare < 16; ++spare) add(0, glm::vec4(0), glm::vec4(0));
    }

    /// With the integral of the extinction up to each line's start too, for pre-integration.
    static Lines integrated(const TransferFunction& transfer) {
        Lines lines(transfer);
        const std::vector<glm::vec4> up_to_rows = integrals_up_to_rows(transfer);
        for (int line = 0; line <= lines.count; ++line) {
            const auto row = std::ranges::lower_bound(transfer.points,
                                                      lines.starts[std::min(line, lines.count - 1)],
                                                      {}, &TransferFunction::Point::value);
            for (int channel = 0; channel < 4; ++channel)
                lines.integrals[channel].push_back(
                    up_to_rows[row - transfer.points.begin()][channel]);
        }
        return lines;
    }

    int count = 0;
    std::vector<float> starts;
    std::array<std::vector<float>, 4> at_start, slopes,
        integrals;  ///< Red, green, blue and opacity.

private:
    void add(float start, glm::vec4 result, glm::vec4 slope) {
        starts.push_back(start);
        for (int channel = 0; channel < 4; ++channel) {
            at_start[channel].push_back(result[channel]);
            slopes[channel].push_back(slope[channel]);
        }
    }
};

}  // namespace voxlab

// Functions given by a few points, with straight lines between them (lesson 07).
#pragma once

#include <algorithm>
#include <glm/glm.hpp>
#include <vector>

#include "base/interval.hpp"

namespace voxlab {

template <class Result>
struct Curve {
    struct Point {
        float value = 0;
        Result result{};

        bool operator==(const Point&) const = default;
    };

    std::vector<Point> points;  ///< By rising value. Two at one value make a jump.

    /// Linear between the points and constant beyond the ends. There must be a point.
    Result operator()(float value) const {
        const auto after = std::ranges::upper_bound(points, value, {}, &Point::value);
        if (after == points.begin()) return points.front().result;
        if (after == points.end()) return points.back().result;
        const Point& before = *(after - 1);
        const float part = (value - before.value) / (after->value - before.value);
        return before.result + part * (after->result - before.result);
    }

    /// The curve at `count` evenly spaced values, from `domain.low` to `domain.high` inclusive.
    std::vector<Result> table(Interval domain, int count) const {
        std::vector<Result> entries(count);
        for (int i = 0; i < count; ++i) entries[i] = (*this)(domain.at(i / (count - 1.0f)));
        return entries;
    }

    bool operator==(const Curve&) const = default;
};

/// The part of `values` that a table of `entries` need cover. A curve is flat beyond its end
/// points, so the entries are spent between them. One to spare on each side keeps a jump there.
template <class Result>
Interval table_domain(const Curve<Result>& curve, Interval values, int entries) {
    const float first = std::clamp(curve.points.front().value, values.low, values.high);
    const float last = std::clamp(curve.points.back().value, values.low, values.high);
    const float spare = std::max({(last - first) / entries, std::abs(last) * 1e-6f, 1e-34f});
    return {first - spare, last + spare};
}

/// From a voxel's value to a straight (not premultiplied) colour and an opacity. The opacity is
/// that of a layer as thick as the volume's smallest spacing.
using TransferFunction = Curve<glm::vec4>;

}  // namespace voxlab

#include "scene_file/curve_json.hpp"

#include "base/text.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

/// `make_point` gets each row's JSON. The rows must be in order.
template <class Result, class MakePoint>
Curve<Result> curve_from_json(const Json& rows, const MakePoint& make_point) {
    if (!rows.is_array()) fail("expected a list of rows");
    Curve<Result> curve;
    for (const Json& row : rows) {
        concerning(fmt::format("row {}", curve.points.size() + 1), [&] {
            const typename Curve<Result>::Point point = make_point(row);
            if (!curve.points.empty() && point.value < curve.points.back().value) {
                fail("its value {} is below that of the row before; put the rows in rising order",
                     point.value);
            }
            curve.points.push_back(point);
        });
    }
    return curve;
}

}  // namespace

TransferFunction transfer_from_json(const Json& rows) {
    if (rows.is_array() && rows.empty()) fail("needs a row of [value, r, g, b, opacity]");
    return curve_from_json<glm::vec4>(rows, [](const Json& row) {
        const std::vector<float> numbers = json_numbers(row, 5);
        const glm::vec4 color(numbers[1], numbers[2], numbers[3], numbers[4]);
        if (color != glm::clamp(color, 0.0f, 1.0f)) fail("r, g, b and opacity must be from 0 to 1");
        return TransferFunction::Point{numbers[0], color};
    });
}

Curve<float> factors_from_json(const Json& rows) {
    return curve_from_json<float>(rows, [](const Json& row) {
        const std::vector<float> numbers = json_numbers(row, 2, {0, any_number.high});
        return Curve<float>::Point{numbers[0], numbers[1]};
    });
}

Json json_of(const TransferFunction& transfer) {
    Json rows = Json::array();
    for (const auto& [value, color] : transfer.points)
        rows.push_back({json_of(value), json_of(color.r), json_of(color.g), json_of(color.b),
                        json_of(color.a)});
    return rows;
}

Json json_of(const Curve<float>& factors) {
    Json rows = Json::array();
    for (const auto& [value, factor] : factors.points)
        rows.push_back({json_of(value), json_of(factor)});
    return rows;
}

}  // namespace voxlab

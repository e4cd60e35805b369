#include "scene_file/foreign_presets.hpp"

#include <numeric>

#include "base/files.hpp"
#include "base/text.hpp"
#include "settings/json.hpp"
#include "transfer/color_spaces.hpp"
#include "transfer/opacity.hpp"

namespace voxlab {
namespace {

/// A point of one of VTK's curves. The last two shape the stretch from it to the next.
struct Node {
    float x = 0;
    glm::vec3 y{0};  ///< A colour, or an opacity three times.
    float midpoint = 0.5f;
    float sharpness = 0;
};
using Nodes = std::vector<Node>;

/// How far the curve has got, `t` of the way to the next node: straight at a sharpness of 0, and a
/// step at 1.
float eased(const Node& node, float t) {
    const float middle = std::clamp(node.midpoint, 1e-5f, 1 - 1e-5f);
    t = t < middle ? t / middle / 2 : 0.5f + (t - middle) / (1 - middle) / 2;
    if (node.sharpness < 0.01f) return t;
    if (node.sharpness > 0.99f) return t < 0.5f ? 0 : 1;
    const float from_end = std::pow(2 * std::min(t, 1 - t), 1 + 10 * node.sharpness) / 2;
    t = t < 0.5f ? from_end : 1 - from_end;
    return t * t * (3 - 2 * t) + (1 - node.sharpness) * t * (1 - t) * (1 - 2 * t);
}

Curve<glm::vec3> straightened(const Nodes& nodes, PresetColorSpace space) {
    if (nodes.empty() || nodes.size() > 10'000)
        fail("each of its curves needs from 1 to 10000 points");
    Curve<glm::vec3> curve;
    for (const Node& node : nodes) {
        if (!curve.points.empty() && node.x < curve.points.back().value)
            fail("its points are not in rising order");
        if (!(std::abs(node.x) < 1e37f) || glm::any(glm::isnan(node.y)))
            fail("its numbers must be finite");
        curve.points.push_back({node.x, node.y});
        if (&node == &nodes.back()) break;
        const Node& next = *(&node + 1);
        const bool straight =
            space == PresetColorSpace::rgb && node.midpoint == 0.5f && node.sharpness == 0;
        const int parts = straight || !(next.x > node.x) ? 1 : std::max<int>(2, 128 / nodes.size());
        if (space == PresetColorSpace::step) curve.points.push_back({node.x, next.y});
        for (int part = 1; part < parts; ++part) {
            const float t = static_cast<float>(part) / parts;
            curve.points.push_back(
                {std::lerp(node.x, next.x, t), mix_colors(node.y, next.y, eased(node, t), space)});
        }
    }
    return curve;
}

TransferFunction merged(const Nodes& color_nodes, PresetColorSpace space,
                        const Nodes& opacity_nodes) {
    const Curve<glm::vec3> colors = straightened(color_nodes, space),
                           opacities = straightened(opacity_nodes, PresetColorSpace::rgb);
    std::vector<float> values;
    for (const auto* curve : {&colors, &opacities}) {
        for (const auto& point : curve->points) values.push_back(point.value);
    }
    std::ranges::sort(values);
    values.erase(std::ranges::unique(values).begin(), values.end());

    // Where a curve jumps it has two points at one value. Arriving there, the first one counts.
    const auto arriving = [](const Curve<glm::vec3>& curve, float value) {
        const auto point =
            std::ranges::lower_bound(curve.points, value, {}, &Curve<glm::vec3>::Point::value);
        return point != curve.points.end() && point->value == value ? point->result : curve(value);
    };
    TransferFunction transfer;
    for (const float value : values) {
        const glm::vec4 before(arriving(colors, value), arriving(opacities, value).x),
            after(colors(value), opacities(value).x);
        if (before != after) transfer.points.push_back({value, glm::clamp(before, 0.0f, 1.0f)});
        transfer.points.push_back({value, glm::clamp(after, 0.0f, 1.0f)});
    }
    return transfer;
}

/// Adds the rows after `from`, up to `to`. The correction bends a straight line, so each is halved
/// until it follows the bend.
void add_corrected(TransferFunction& rows, const TransferFunction::Point& from,
                   const TransferFunction::Point& to, float thickness, int halvings) {
    const TransferFunction::Point middle{std::midpoint(from.value, to.value),
                                         (from.result + to.result) / 2.0f};
    const auto opacity = [&](const auto& point) {
        return corrected_opacity(point.result.a, thickness);
    };
    const float error = std::abs((opacity(from) + opacity(to)) / 2 - opacity(middle));
    if (halvings > 0 && to.value > from.value && error > 0.01f * opacity(middle) + 1e-6f) {
        add_corrected(rows, from, middle, thickness, halvings - 1);
        return add_corrected(rows, middle, to, thickness, halvings - 1);
    }
    rows.points.push_back({to.value, {glm::vec3(to.result), opacity(to)}});
}

/// The same materials, with the opacities of layers `thickness` times as thick.
TransferFunction for_thickness(const TransferFunction& transfer, float thickness) {
    if (thickness == 1) return transfer;
    TransferFunction rows;
    for (std::size_t i = 0; i < transfer.points.size(); ++i)
        add_corrected(rows, transfer.points[i == 0 ? 0 : i - 1], transfer.points[i], thickness, 7);
    return rows;
}

void mention_gradient_opacity(const Nodes& nodes) {
    if (std::ranges::any_of(nodes, [](const Node& node) { return node.y.x != 1; })) {
        notice(
            "only the preset's colours and opacities are used; set `gradient_opacity` for the "
            "rest");
    }
}

/// From a flat list of rows: x, then a colour or an opacity, then perhaps a midpoint and a
/// sharpness.
Nodes nodes_from_rows(const std::vector<float>& numbers, std::size_t width, bool colored) {
    if (numbers.size() % width != 0)
        fail("a curve has {} numbers, which is no multiple of {}", numbers.size(), width);
    Nodes nodes;
    for (std::size_t i = 0; i < numbers.size(); i += width) {
        const float* row = &numbers[i];
        nodes.push_back({row[0], colored ? glm::vec3(row[1], row[2], row[3]) : glm::vec3(row[1])});
        if (!colored && width == 4) nodes.back() = {row[0], glm::vec3(row[1]), row[2], row[3]};
    }
    return nodes;
}

Nodes nodes_from_slicer(const Json& component, const char* key) {
    Nodes nodes;
    if (!component.contains(key)) return nodes;
    for (const Json& point : component[key].at("points")) {
        const glm::vec3 y = point.contains("color") ? json_vec3(point["color"])
                                                    : glm::vec3(json_number(point.at("y")));
        nodes.push_back({json_number(point.at("x")), y, point.value("midpoint", 0.5f),
                         point.value("sharpness", 0.0f)});
    }
    return nodes;
}

}  // namespace

TransferFunction from_slicer_text(const std::string& text, float spacing) {
    std::vector<std::string> lines = lines_of(text);
    std::erase_if(lines, [](const std::string& line) { return trim(line).empty(); });
    if (lines.size() < 9) fail("has {} lines, and a Slicer volume property has 9", lines.size());
    const auto curve = [&](int line, bool colored) {
        return concerning(fmt::format("line {}", line), [&] {
            std::vector<float> numbers;
            for (const std::string& word : split(lines[line - 1]))
                numbers.push_back(parse_number<float>(word));
            if (numbers.front() != numbers.size() - 1.0f)
                fail("promises {} numbers, but has {}", numbers.front(), numbers.size() - 1);
            return nodes_from_rows({numbers.begin() + 1, numbers.end()}, colored ? 4 : 2, colored);
        });
    };
    TransferFunction transfer = merged(curve(9, true), PresetColorSpace::rgb, curve(7, false));
    mention_gradient_opacity(curve(8, false));
    return for_thickness(transfer, spacing);
}

TransferFunction from_slicer_json(const Json& json, float spacing) {
    const Json& component = json.at("volumeproperties").at(0).at("components").at(0);
    TransferFunction transfer =
        merged(nodes_from_slicer(component, "rgbtransferfunction"), PresetColorSpace::rgb,
               nodes_from_slicer(component, "scalaropacity"));
    if (!component.value("disablegradientopacity", false))
        mention_gradient_opacity(nodes_from_slicer(component, "gradientopacity"));
    const float unit =
        json_number(component.value("scalaropacityunitdistance", Json(1)), {1e-20f, 1e20f});
    return for_thickness(transfer, spacing / unit);
}

TransferFunction from_paraview_json(const Json& presets, const std::string& name, Interval range) {
    std::vector<std::string> names;
    for (const Json& preset : presets) names.push_back(lower_case(preset.value("name", "")));
    if (names.empty()) fail("holds no preset");
    if (name.empty() && names.size() > 1)
        fail("holds {} presets; choose one as in 'FILE.json#{:.40}'", names.size(), names.back());
    const auto found = name.empty() ? names.begin() : std::ranges::find(names, lower_case(name));
    if (found == names.end()) fail_unknown("preset", name, names);
    const Json& preset = presets.at(found - names.begin());
    if (!preset.contains("rgbpoints"))
        fail("'{:.40}' is a list of colours for categories, not a transfer function", *found);

    const Nodes colors = nodes_from_rows(preset["rgbpoints"], 4, true);
    const Interval own = colors.empty() ? Interval{} : Interval{colors.front().x, colors.back().x};
    const Nodes opacities = preset.contains("points")
                                ? nodes_from_rows(preset["points"], 4, false)
                                : Nodes{{own.low}, {own.high, glm::vec3(0.2f)}};
    const int space = json_choice(preset.value("colorspace", "rgb"),
                                  {{"rgb", 0},
                                   {"hsv", preset.value("hsvwrap", false) ? 1 : 2},
                                   {"lab", 3},
                                   {"cielab", 3},
                                   {"lab/ciede2000", 3},
                                   {"diverging", 4},
                                   {"step", 5}});
    TransferFunction transfer = merged(colors, static_cast<PresetColorSpace>(space), opacities);
    for (auto& point : transfer.points)
        point.value = range.at(std::clamp(own.fraction(point.value), -1e6f, 1e6f));
    return transfer;
}

}  // namespace voxlab

#include "settings/assignments.hpp"

#include "base/text.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

using Kind = Setting::Kind;

Json typed_value(const std::string& text) {
    if (text.starts_with('[') || text.starts_with('{')) return parse_json(text);
    try {
        Json numbers = Json::array();
        for (const std::string& piece : split(text, ", ")) {
            const auto number = parse_number<double>(piece);
            if (!std::isfinite(number)) return text;
            numbers.push_back(number == std::trunc(number) && std::abs(number) < 1e9
                                  ? Json(static_cast<int>(number))
                                  : Json(number));
        }
        return numbers.size() == 1 ? numbers.front() : numbers;
    } catch (const Error&) {
        return text;  // not numbers, so a word or a file's name
    }
}

std::string values_taken(const Setting& setting) {
    if (setting.kind == Kind::structure) return "JSON";
    if (setting.kind == Kind::toggle) return "on|off";
    if (setting.kind == Kind::color) return "R,G,B";
    std::vector<std::string> names;
    for (const Setting::Choice& choice : setting.choices) names.push_back(choice.name);
    if (!names.empty()) return join(names, "|");

    const Interval limits = setting.range.limits();
    const std::string one =
        limits.high == any_number.high ? "N" : fmt::format("{:g}..{:g}", limits.low, limits.high);
    return join(std::vector(setting.count, one), ",");
}

}  // namespace

std::string value_text(const Setting& setting) {
    const Json value = json_of(setting);
    if (value.is_boolean()) return value ? "on" : "off";
    if (value.is_string()) return value;
    const std::string text = value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return setting.count > 1 ? text.substr(1, text.size() - 2) : text;  // 1,2,3 as it is typed
}

void apply_assignment(const Settings& settings, const std::string& assignment) {
    try {
        const std::size_t equals = assignment.find('=');
        if (equals == std::string::npos) fail("write it as NAME=VALUE");
        apply_json(settings, lower_case(trim(assignment.substr(0, equals))),
                   typed_value(trim(assignment.substr(equals + 1))));
    } catch (const Error& error) {
        throw UsageError(fmt::format("--set {:.60}: {}", assignment, error.what()));
    }
}

std::vector<std::string> current_assignments(const Settings& settings) {
    std::vector<std::string> assignments;
    for (const Setting& setting : settings) {
        assignments.push_back(setting.name + "=" + value_text(setting));
    }
    return assignments;
}

std::string describe(const Settings& settings) {
    std::string text;
    for (const Setting& setting : settings) {
        text += fmt::format("  {}={}\n      {}", setting.name, values_taken(setting), setting.help);
        text += setting.kind == Kind::structure ? "\n" : " [" + value_text(setting) + "]\n";
    }
    return text;
}

}  // namespace voxlab

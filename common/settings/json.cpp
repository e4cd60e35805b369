#include "settings/json.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace voxlab {
namespace {

using Kind = Setting::Kind;

/// `json` as it would be quoted in a message.
std::string brief(const Json& json) {
    const std::string text = json.dump(-1, ' ', true, Json::error_handler_t::replace);
    return text.size() > 40 ? text.substr(0, 40) + "..." : text;
}

std::string word_of(const Json& json) {
    return json.is_string() ? lower_case(trim(json.get<std::string>())) : brief(json);
}

bool json_toggle(const Json& json) {
    const std::string word = word_of(json);
    if (word == "on" || word == "true" || word == "yes" || word == "1") return true;
    if (word == "off" || word == "false" || word == "no" || word == "0" || word == "null") {
        return false;
    }
    fail("expected on or off, but found {}", brief(json));
}

void assign(const Setting& setting, const Json& json) {
    if (setting.kind == Kind::structure) return setting.read(json);
    if (setting.kind == Kind::toggle) return setting.set(glm::vec3(json_toggle(json)));
    if (setting.kind == Kind::choice) {
        return setting.set(glm::vec3(json_choice(json, setting.choices)));
    }
    glm::vec3 numbers(0);
    const Json list = setting.count == 1 ? Json::array({json}) : json;
    std::ranges::copy(json_numbers(list, setting.count, setting.range.limits()), &numbers.x);
    if (setting.offset != glm::dvec3(0)) numbers = json_place(json, setting.offset);
    if (setting.kind == Kind::whole && numbers != glm::floor(numbers)) {
        fail("expected whole numbers, but found {}", brief(json));
    }
    setting.set(numbers);
}

}  // namespace

Json parse_json(const std::string& text) {
    std::vector<std::vector<std::string>> keys_of_open_objects;
    const auto inspect = [&](int depth, Json::parse_event_t event, Json& parsed) {
        if (depth > 64) fail("is nested more than 64 levels deep");
        if (event == Json::parse_event_t::object_start) keys_of_open_objects.emplace_back();
        if (event == Json::parse_event_t::object_end) keys_of_open_objects.pop_back();
        if (event == Json::parse_event_t::key) {
            std::vector<std::string>& keys = keys_of_open_objects.back();
            const std::string key = word_of(parsed);
            if (std::ranges::count(keys, key) > 0) fail("the key '{:.40}' is given twice", key);
            if (keys.size() == 1000) fail("has an object of more than 1000 keys");
            keys.push_back(key);
        }
        return true;
    };
    const std::function<Json(const Json&)> lower_keys = [&](const Json& json) {
        if (!json.is_structured()) return json;
        Json lowered(json.type());
        for (const auto& item : json.items()) {
            if (json.is_array()) lowered.push_back(lower_keys(item.value()));
            if (json.is_object()) lowered[lower_case(trim(item.key()))] = lower_keys(item.value());
        }
        return lowered;
    };
    try {
        return lower_keys(Json::parse(text, inspect, true, true));
    } catch (const Json::exception& error) {
        const std::string_view message = error.what();  // "[json.exception.NAME] MESSAGE"
        fail("is not valid JSON ({:.200})", message.substr(message.find(' ') + 1));
    }
}

float json_number(const Json& json, Interval limits) {
    if (!json.is_number()) fail("expected a number, but found {}", brief(json));
    const auto number = json.get<float>();
    if (number < limits.low) fail("{} is below the limit of {}", brief(json), limits.low);
    if (number > limits.high) fail("{} is above the limit of {}", brief(json), limits.high);
    return number;
}

std::vector<float> json_numbers(const Json& json, int count, Interval limits) {
    if (!json.is_array() || std::ssize(json) != count) {
        fail("expected a list of {} numbers, but found {}", count, brief(json));
    }
    std::vector<float> numbers;
    for (const Json& number : json) numbers.push_back(json_number(number, limits));
    return numbers;
}

glm::vec3 json_vec3(const Json& json, Interval limits) {
    const std::vector<float> numbers = json_numbers(json, 3, limits);
    return {numbers[0], numbers[1], numbers[2]};
}

glm::vec3 json_place(const Json& json, glm::dvec3 offset) {
    json_vec3(json);
    return glm::dvec3(json[0].get<double>(), json[1].get<double>(), json[2].get<double>()) - offset;
}

Json json_of(float number, double offset) {
    // As a double, 0.1f is 0.10000000149.
    const auto shortest = parse_number<double>(number_text(number, offset));
    const bool is_whole = shortest == std::trunc(shortest) && std::abs(shortest) < 1e9;
    return is_whole ? Json(static_cast<int>(shortest)) : Json(shortest);
}

Json json_of(glm::vec3 numbers, glm::dvec3 offset) {
    return {json_of(numbers.x, offset.x), json_of(numbers.y, offset.y),
            json_of(numbers.z, offset.z)};
}

Json json_of(const Setting& setting) {
    if (setting.kind == Kind::structure) return setting.write();
    const glm::vec3 numbers = setting.get();
    if (setting.kind == Kind::toggle) return numbers.x != 0;
    for (const Setting::Choice& choice : setting.choices) {
        if (choice.value == static_cast<int>(numbers.x)) return choice.name;
    }
    Json list = json_of(numbers, setting.offset);
    list.erase(list.begin() + setting.count, list.end());
    return setting.count == 1 ? list[0] : list;
}

int json_choice(const Json& json, const std::vector<Setting::Choice>& choices) {
    std::vector<std::string> names;
    for (const Setting::Choice& choice : choices) {
        if (choice.name == word_of(json)) return choice.value;
        names.push_back(choice.name);
    }
    fail("{} is not one of {}", brief(json), join(names));
}

void fail_unknown(const char* what, const std::string& name,
                  const std::vector<std::string>& known) {
    fail("unknown {} '{:.40}'; did you mean '{}'?", what, name, nearest_name(name, known));
}

void check_keys(const Json& json, const std::vector<std::string>& required,
                const std::vector<std::string>& optional) {
    std::vector<std::string> known = required;
    known.insert(known.end(), optional.begin(), optional.end());
    if (!json.is_object()) fail("expected {{...}} with {}, but found {}", join(known), brief(json));
    for (const auto& item : json.items()) {
        if (std::ranges::count(known, item.key()) == 0) fail_unknown("key", item.key(), known);
    }
    for (const std::string& key : required) {
        if (!json.contains(key)) fail("the key '{}' is missing", key);
    }
}

void apply_json(const Settings& settings, const std::string& name, const Json& value) {
    const Setting* setting = settings.find(name);
    std::vector<std::string> known;
    bool is_group = false;
    for (const Setting& other : settings) {
        known.push_back(other.name);
        known.push_back(other.name.substr(0, other.name.find('.')));
        is_group = is_group || other.name.starts_with(name + ".");
    }

    if (is_group && value.is_object()) {
        // A group may have a switch of its own name, which naming the group turns on.
        if (setting != nullptr) assign(*setting, true);
        for (const auto& item : value.items()) {
            apply_json(settings, name + "." + item.key(), item.value());
        }
    } else if (setting != nullptr) {
        concerning(name, [&] { assign(*setting, value); });
    } else if (is_group) {
        fail("{}: expected {{...}}, but found {}", name, brief(value));
    } else {
        fail_unknown("key", name, known);
    }
}

}  // namespace voxlab

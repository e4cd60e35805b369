// Reading JSON that people wrote. Slow to compile: include it in .cpp files of the library only.
#pragma once

#include <nlohmann/json.hpp>

#include "settings/settings.hpp"

namespace voxlab {

/// Parses `text`, comments allowed. Keys come back in lower case, and may not repeat.
Json parse_json(const std::string& text);

/// A number, or a list of exactly `count` numbers, all within `limits`.
float json_number(const Json& json, Interval limits = any_number);
std::vector<float> json_numbers(const Json& json, int count, Interval limits = any_number);
glm::vec3 json_vec3(const Json& json, Interval limits = any_number);

/// Three numbers, with `offset` taken off before they are rounded to floats.
glm::vec3 json_place(const Json& json, glm::dvec3 offset);

/// With no more digits than it takes to get the float back, and with `offset` added.
Json json_of(float number, double offset = 0);
Json json_of(glm::vec3 numbers, glm::dvec3 offset = glm::dvec3(0));

/// A setting's present value.
Json json_of(const Setting& setting);

/// The value of the choice that `json` names, in any letter case.
int json_choice(const Json& json, const std::vector<Setting::Choice>& choices);

/// Stops with the nearest of the `known` names.
[[noreturn]] void fail_unknown(const char* what, const std::string& name,
                               const std::vector<std::string>& known);

/// Checks that `json` is an object with all the `required` keys and none but the `optional` more.
void check_keys(const Json& json, const std::vector<std::string>& required,
                const std::vector<std::string>& optional = {});

/// Gives the setting or group of settings called `name` its value.
void apply_json(const Settings& settings, const std::string& name, const Json& value);

}  // namespace voxlab

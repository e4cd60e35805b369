#include "settings/settings.hpp"

#include <algorithm>
#include <utility>

#include "base/error.hpp"

namespace voxlab {
namespace {

using Kind = Setting::Kind;

/// A setting on `count` numbers of one type, which `number(i)` gives by reference.
template <class Access>
Setting numbers(const char* name, const char* help, Kind kind, Range range, int count,
                Access number) {
    Setting setting{.name = name, .help = help, .kind = kind, .count = count, .range = range};
    setting.get = [=] {
        glm::vec3 all(0);
        for (int i = 0; i < count; ++i) all[i] = static_cast<float>(number(i));
        return all;
    };
    setting.set = [=](glm::vec3 to) {
        using Number = std::remove_reference_t<decltype(number(0))>;
        for (int i = 0; i < count; ++i) number(i) = static_cast<Number>(to[i]);
    };
    return setting;
}

template <class Number>
auto itself(Number& value) {
    return [&value](int) -> Number& { return value; };
}

template <class Vector>
auto components(Vector& value) {
    return [&value](int i) -> auto& { return value[i]; };
}

}  // namespace

Setting& Setting::shown_when(std::function<bool()> condition) {
    shown = std::move(condition);
    return *this;
}

std::string number_text(float number, double offset) {
    return offset == 0 ? fmt::format("{}", number) : fmt::format("{}", number + offset);
}

Setting& Setting::offset_by(glm::dvec3 amount) {
    offset = amount;
    return *this;
}

Setting& Setting::hidden() {
    return shown_when([] { return false; });
}

Setting& Settings::add(const char* name, bool& value, const char* help) {
    return add(numbers(name, help, Kind::toggle, {}, 1, itself(value)));
}

Setting& Settings::add(const char* name, int& value, Range range, const char* help) {
    return add(numbers(name, help, Kind::whole, range, 1, itself(value)));
}

Setting& Settings::add(const char* name, float& value, Range range, const char* help) {
    return add(numbers(name, help, Kind::number, range, 1, itself(value)));
}

Setting& Settings::add(const char* name, Interval& value, Range range, const char* help) {
    const auto ends = [&value](int i) -> float& { return i == 0 ? value.low : value.high; };
    return add(numbers(name, help, Kind::number, range, 2, ends));
}

Setting& Settings::add(const char* name, glm::ivec2& value, Range range, const char* help) {
    return add(numbers(name, help, Kind::whole, range, 2, components(value)));
}

Setting& Settings::add(const char* name, glm::vec2& value, Range range, const char* help) {
    return add(numbers(name, help, Kind::number, range, 2, components(value)));
}

Setting& Settings::add(const char* name, glm::vec3& value, Range range, const char* help) {
    return add(numbers(name, help, Kind::number, range, 3, components(value)));
}

Setting& Settings::add_color(const char* name, glm::vec3& value, const char* help) {
    return add(numbers(name, help, Kind::color, {0, 1}, 3, components(value)));
}

Setting& Settings::add(Setting setting) {
    if (find(setting.name) != nullptr) fail("the setting '{}' is declared twice", setting.name);
    return list_.emplace_back(std::move(setting));
}

void Settings::remove(const std::string& name) {
    std::erase_if(list_, [&](const Setting& setting) { return setting.name == name; });
}

Setting* Settings::find(const std::string& name) {
    return const_cast<Setting*>(std::as_const(*this).find(name));
}

const Setting* Settings::find(const std::string& name) const {
    const auto found = std::ranges::find(list_, name, &Setting::name);
    return found == list_.end() ? nullptr : &*found;
}

}  // namespace voxlab

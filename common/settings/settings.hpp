// A setting is declared once. That declaration is its panel control, its `--set` option, its line
// in `--help` and, for the scene's settings, its key in a scene file.
#pragma once

#include <deque>
#include <functional>
#include <glm/glm.hpp>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <type_traits>
#include <vector>

#include "base/interval.hpp"

namespace voxlab {

using Json = nlohmann::ordered_json;

/// The numbers that a setting takes.
struct Range {
    float low = 0;
    float high = 1;
    bool logarithmic = false;
    std::optional<Interval> allowed;  ///< What may be typed, if that is more than the slider spans.

    Interval limits() const { return allowed.value_or(Interval{low, high}); }
};

constexpr Interval any_number{-1e37f, 1e37f};

struct Setting {
    enum class Kind { toggle, choice, whole, number, color, structure };
    struct Choice {
        std::string name;
        int value = 0;
    };

    std::string name;  ///< A dot groups settings: `lighting.ambient`.
    std::string help;
    Kind kind = Kind::number;

    // Every kind but `structure` is one to three numbers.
    int count = 1;
    Range range;
    std::vector<Choice> choices;
    std::function<glm::vec3()> get;
    std::function<void(glm::vec3)> set;

    /// What is typed and printed is this much more than what is kept, as Grid::anchor needs.
    glm::dvec3 offset{0};

    // A structure, such as a transfer function, reads and writes its own JSON.
    std::function<void(const Json&)> read;
    std::function<Json()> write;

    /// Whether the panel shows the control just now.
    std::function<bool()> shown = [] { return true; };

    Setting& shown_when(std::function<bool()> condition);
    Setting& hidden();
    Setting& offset_by(glm::dvec3 amount);
};

/// `number + offset`, in no more digits than it takes to get `number` back.
std::string number_text(float number, double offset = 0);

/// A list of settings, each bound to a variable that must outlive it.
class Settings {
public:
    Setting& add(const char* name, bool& value, const char* help);
    Setting& add(const char* name, int& value, Range range, const char* help);
    Setting& add(const char* name, float& value, Range range, const char* help);
    Setting& add(const char* name, Interval& value, Range range, const char* help);
    Setting& add(const char* name, glm::ivec2& value, Range range, const char* help);
    Setting& add(const char* name, glm::vec2& value, Range range, const char* help);
    Setting& add(const char* name, glm::vec3& value, Range range, const char* help);
    Setting& add_color(const char* name, glm::vec3& value, const char* help);
    Setting& add(Setting setting);

    /// One of an enum's values; `names` lists them in order.
    template <class Enum>
        requires std::is_enum_v<Enum>
    Setting& add(const char* name, Enum& value, const std::vector<std::string>& names,
                 const char* help) {
        Setting setting{.name = name, .help = help, .kind = Setting::Kind::choice};
        for (const std::string& choice : names) {
            setting.choices.push_back({choice, static_cast<int>(setting.choices.size())});
        }
        setting.get = [&value] { return glm::vec3(static_cast<int>(value)); };
        setting.set = [&value](glm::vec3 to) { value = static_cast<Enum>(to.x); };
        return add(std::move(setting));
    }

    /// The setting of that name, or null.
    const Setting* find(const std::string& name) const;
    Setting* find(const std::string& name);

    /// For an exhibit that offers more choices under the same name.
    void remove(const std::string& name);

    auto begin() const { return list_.begin(); }
    auto end() const { return list_.end(); }

private:
    std::deque<Setting> list_;
};

}  // namespace voxlab

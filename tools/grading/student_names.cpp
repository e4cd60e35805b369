#include "grading/student_names.hpp"

#include <regex>

#include "base/text.hpp"
#include "checker/reports.hpp"

namespace voxlab {
namespace {

/// std::regex recurses for each letter, and no file system has longer names than this.
bool matches(const std::string& name, std::smatch& parts, const std::regex& pattern) {
    return name.size() < 1024 && std::regex_match(name, parts, pattern);
}

}  // namespace

std::string Student::key() const {
    // A spreadsheet takes the zeros off the front of a number.
    std::string text = trim(id.empty() ? name : id);
    if (text.find_first_not_of("0123456789") == std::string::npos)
        text.erase(0, text.find_first_not_of('0'));
    return (id.empty() ? "name " : "id ") + text;
}

Student student_called(const std::string& name) {
    if (printable(name) == name) return {name};
    // Its encoding is unknown. With the bytes spelt out, two such names at least stay two.
    std::string spelt;
    for (const unsigned char byte : name)
        spelt += byte < ' ' || byte > '~' ? fmt::format("%{:02X}", byte) : std::string(1, byte);
    return {spelt};
}

std::optional<PlatformName> canvas_name(const std::string& name) {
    // With anonymous grading there is no name, and the student's number is `anon_` and a code.
    static const std::regex pattern(
        R"((?:(.+?)_)??(LATE_)?([1-9]\d*|anon_[A-Za-z0-9]{5})_(?:([1-9]\d{0,17})_(.+)|((?:text|link)\.html)))",
        std::regex::icase);
    std::smatch parts;
    if (!matches(name, parts, pattern)) return std::nullopt;
    const std::string id = parts[3];
    const bool anonymous = id.starts_with("anon_");
    if (!parts[1].matched && !anonymous) return std::nullopt;
    const bool late = parts[2].matched;
    return PlatformName{{anonymous ? id : student_called(parts[1]).name, id},
                        parts[5].matched ? parts[5] : parts[6],
                        parts[4].matched ? parse_number<std::uint64_t>(parts[4].str()) : 0,
                        late};
}

std::optional<PlatformName> moodle_name(const std::string& name) {
    static const std::regex pattern(R"((.+?)_(\d+)_assignsubmission(?:_[a-z]+)?_?(.*))");
    std::smatch parts;
    if (!matches(name, parts, pattern)) return std::nullopt;
    return PlatformName{{student_called(parts[1]).name, parts[2]}, parts[3]};
}

}  // namespace voxlab

#include "formats/text_header.hpp"

#include <algorithm>

#include "base/text.hpp"

namespace voxlab {

HeaderLines::HeaderLines(const Path& path) : text_(read_bytes(path, 4 << 20)) {
    offset_ = 3 - without_byte_order_mark(text_.substr(0, 3)).size();
}

std::string HeaderLines::next() {
    if (at_end()) fail("is cut short within its header");
    const std::size_t start = offset_,
                      end = std::min(text_.find(line_end_of(text_), start), text_.size());
    offset_ = end + 1;
    return trim(std::string_view(text_).substr(start, end - start));
}

std::uint64_t HeaderLines::end_at(std::string_view mark) {
    const std::size_t at = text_.find(mark);
    if (at == std::string::npos) return 0;
    text_.resize(at);
    return at + mark.size();
}

std::string Fields::add(const std::string& line, char separator) {
    const std::size_t at = line.find(separator);
    if (at == std::string::npos) return "";
    std::string key = lower_case(trim(line.substr(0, at)));
    values_[key] = trim(line.substr(at + 1));
    return key;
}

const std::string& Fields::operator[](const std::string& key) const {
    if (!has(key)) fail("its header has no '{}'", key);
    return values_.at(key);
}

std::string Fields::word(std::initializer_list<const char*> keys, const std::string& absent) const {
    const auto* key = std::ranges::find_if(keys, [&](const char* one) { return has(one); });
    return key == keys.end() ? absent : lower_case(values_.at(*key));
}

std::vector<double> Fields::numbers(std::initializer_list<const char*> keys,
                                    std::size_t count) const {
    const auto* key = std::ranges::find_if(keys, [&](const char* one) { return has(one); });
    if (key == keys.end()) return {};
    return concerning(*key, [&] {
        std::vector<double> list;
        for (const std::string& text : split(values_.at(*key)))
            list.push_back(parse_number<double>(text));
        if (list.size() != count) fail("has {} numbers, where {} are needed", list.size(), count);
        return list;
    });
}

std::int64_t Fields::whole(const std::string& key, std::int64_t absent) const {
    return has(key) ? concerning(key, [&] { return parse_number<std::int64_t>(values_.at(key)); })
                    : absent;
}

glm::dvec3 padded(const std::vector<double>& numbers, double rest) {
    glm::dvec3 vector(rest);
    for (int i = 0; i < 3 && i < std::ssize(numbers); ++i) vector[i] = numbers[i];
    return vector;
}

Path data_file_beside(const Path& header, std::string name) {
    if (name.size() > 2 && name.front() == '"' && name.back() == '"')
        name = name.substr(1, name.size() - 2);
    std::ranges::replace(name, '\\', '/');
    Path path = header.parent_path() / name;
    std::error_code absent;
    if (std::filesystem::exists(path, absent)) return path;
    const std::string wanted = lower_case(path.filename().string());
    for (const Path& other :
         std::filesystem::directory_iterator(path.parent_path() / ".", absent)) {
        if (lower_case(other.filename().string()) == wanted) return other;
    }
    fail("its data file {}: no such file", path.string());
}

/// The pattern looks like one for printf, but it comes from a file and must never be handed to it.
std::vector<std::string> numbered_files(const std::string& text) {
    const std::vector<std::string> words = split(text);
    if (words.size() < 4 || words[0].find('%') == std::string::npos) return {text};
    const std::string& pattern = words[0];
    const std::size_t percent = pattern.find('%');
    const std::size_t letter = pattern.find_first_not_of("0123456789", percent + 1);
    if (letter > percent + 3 || (pattern[letter] != 'd' && pattern[letter] != 'i')) {
        fail("the data file pattern '{:.40}' needs a number's place such as %03d", pattern);
    }
    const std::string flags = pattern.substr(percent + 1, letter - percent - 1);
    const int width = flags.empty() ? 1 : std::max(1, parse_number<int>(flags));
    const std::int64_t first = parse_number<int>(words[1]);
    const std::int64_t last = parse_number<int>(words[2]);
    const std::int64_t step = parse_number<int>(words[3]);
    const std::int64_t count = step == 0 ? 0 : (last - first) / step + 1;
    if (count < 1 || count > 100'000) fail("its data file pattern must name 1 to 100000 files");

    std::vector<std::string> names;
    for (std::int64_t i = 0; i < count; ++i) {
        const std::int64_t number = first + i * step;
        names.push_back(pattern.substr(0, percent) +
                        (flags.starts_with('0') ? fmt::format("{:0{}}", number, width)
                                                : fmt::format("{:{}}", number, width)) +
                        pattern.substr(letter + 1));
    }
    return names;
}

}  // namespace voxlab

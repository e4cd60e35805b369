#include "formats/slice_names.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "base/text.hpp"

namespace voxlab {
namespace {

/// A name as numbers, and the texts before, between and after them.
struct Name {
    explicit Name(const Path& file) {
        std::string ending = extension_of(file);
        if (ending == ".tiff" || ending == ".jpeg") ending = ending == ".tiff" ? ".tif" : ".jpg";
        const bool ends_in_number = ending.find_first_of("0123456789") == 1;
        const std::string name =
            lower_case(ends_in_number ? file.filename().string() : file.stem().string() + ending);
        const auto is_digit = [&](std::size_t i) { return name[i] >= '0' && name[i] <= '9'; };
        for (std::size_t i = 0; i < name.size();) {
            if (!is_digit(i)) {
                texts.back() += name[i++];
                continue;
            }
            const std::size_t start = i;
            while (is_digit(i)) ++i;
            std::string number = fmt::format("{:0>20}", name.substr(start, i - start));
            while (is_digit(i) || (name[i] == '.' && is_digit(i + 1))) number += name[i++];
            numbers.push_back(number);
            texts.emplace_back();
        }
    }

    /// The word before number `i`: "ch" in "cell_ch01".
    std::string label(std::size_t i) const {
        const std::vector<std::string> words = split(texts[i], " _-.=()");
        return words.empty() ? "" : words.back();
    }

    std::string sort_key() const {
        std::string key;
        for (std::size_t i = 0; i < numbers.size(); ++i) key += texts[i] + numbers[i];
        return key + texts.back();
    }

    std::vector<std::string> texts{""};
    std::vector<std::string> numbers;  ///< Padded, so that they sort as numbers.
};

bool is_one_of(const std::string& word, std::string_view words) {
    return std::ranges::count(split(words), word) > 0;
}

/// For each number in names that are otherwise alike, the values that it takes.
std::vector<std::set<std::string>> values_in(const std::vector<Path>& files) {
    std::vector<std::set<std::string>> values;
    for (const Path& file : files) {
        const Name name(file);
        values.resize(std::max(values.size(), name.numbers.size()));
        for (std::size_t i = 0; i < name.numbers.size(); ++i) values[i].insert(name.numbers[i]);
    }
    return values;
}

std::vector<std::vector<Path>> parted_by_other_numbers(const std::vector<Path>& files) {
    const Name first(files[0]);
    const std::vector<std::set<std::string>> values = values_in(files);
    const auto is_channel = [&](std::size_t i) {
        return is_one_of(first.label(i), "c ch chan channel w");
    };
    const auto likelihood = [&](std::size_t i) {
        const bool is_time = is_one_of(first.label(i), "t tp time timepoint frame");
        return std::tuple(values[i].size() > 1, is_one_of(first.label(i), "z slice plane section"),
                          !is_channel(i), !is_time, values[i].size());
    };
    std::size_t z = 0;
    double combinations = 1;
    for (std::size_t i = 0; i < values.size(); ++i) {
        if (likelihood(i) >= likelihood(z)) z = i;
        combinations *= static_cast<double>(values[i].size());
    }
    if (values.empty()) return {files};
    const bool only_channels = is_channel(z) && files.size() <= 6;
    if (values[z].size() == files.size() && !only_channels) return {files};

    // The hours and minutes of a clock repeat too, but have no label and fill no grid.
    std::map<std::string, std::vector<Path>> stacks;
    for (const Path& file : files) {
        const Name name(file);
        std::string key;
        for (std::size_t i = 0; i < values.size(); ++i) {
            const bool counts = !first.label(i).empty() || combinations == files.size();
            if ((i != z || only_channels) && counts) key += name.numbers[i];
        }
        stacks[key].push_back(file);
    }
    std::vector<std::vector<Path>> parted;
    for (const auto& [key, stack] : stacks) parted.push_back(stack);
    return parted;
}

}  // namespace

void sort_by_name(std::vector<Path>& files) {
    std::multimap<std::string, Path> sorted;
    std::ranges::sort(files);
    for (const Path& file : files) sorted.emplace(Name(file).sort_key(), file);
    files.clear();
    for (const auto& [key, file] : sorted) files.push_back(file);
}

std::vector<std::vector<Path>> stacks_by_name(std::vector<Path> files) {
    sort_by_name(files);
    std::map<std::pair<Path, std::vector<std::string>>, std::vector<Path>> alike;
    for (const Path& file : files) alike[{file.parent_path(), Name(file).texts}].push_back(file);
    const auto loners =
        std::ranges::count_if(alike, [](const auto& one) { return one.second.size() == 1; });
    if (2 * loners > std::ssize(files)) return {files};

    std::vector<std::vector<Path>> stacks;
    for (const auto& [texts, group] : alike)
        std::ranges::copy(parted_by_other_numbers(group), std::back_inserter(stacks));
    return stacks;
}

bool has_missing_number(const std::vector<Path>& stack) {
    for (const std::set<std::string>& values : values_in(stack)) {
        if (values.size() != stack.size()) continue;
        std::set<double> steps;
        for (auto value = values.begin(); std::next(value) != values.end(); ++value) {
            if (value->size() > 20 || std::next(value)->size() > 20) return false;
            steps.insert(parse_number<double>(*std::next(value)) - parse_number<double>(*value));
        }
        return steps.size() > 1;
    }
    return false;
}

}  // namespace voxlab

// Small operations on text that people typed.
#pragma once

#include <charconv>
#include <string>
#include <string_view>
#include <vector>

#include "base/error.hpp"

namespace voxlab {

std::string lower_case(std::string_view text);
std::string trim(std::string_view text);

/// Windows editors start a UTF-8 file with three bytes that are not part of its text.
inline std::string without_byte_order_mark(const std::string& text) {
    return text.starts_with("\xEF\xBB\xBF") ? text.substr(3) : text;
}

/// The non-empty pieces of `text` between any of the `separators`.
std::vector<std::string> split(std::string_view text, std::string_view separators = " \t\r\n");
std::string join(const std::vector<std::string>& pieces, std::string_view separator = ", ");

/// For a message: no more than `most` of the `pieces`, and how many others there are.
std::string first_few(std::vector<std::string> pieces, std::size_t most,
                      std::string_view separator = ", ");

/// `text` as one word of a shell command, whatever is in it.
std::string shell_quoted(std::string_view text);

/// The name among `known` that is the fewest typing slips away from `typed`.
std::string nearest_name(std::string_view typed, const std::vector<std::string>& known);

/// The whole of `text` as a number, whatever the locale.
template <class Number>
Number parse_number(std::string_view text) {
    const char* end = text.data() + text.size();
    Number number{};
    const auto [stop, problem] = std::from_chars(text.data() + text.starts_with('+'), end, number);
    if (problem == std::errc::result_out_of_range) fail("the number {:.40} is out of range", text);
    if (problem != std::errc{} || stop != end) {
        fail("'{:.40}' is not a {}number", text, std::is_integral_v<Number> ? "whole " : "");
    }
    return number;
}

}  // namespace voxlab

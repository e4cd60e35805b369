#include "grading/csv.hpp"

#include <algorithm>

#include "base/files.hpp"
#include "base/text.hpp"
#include "checker/reports.hpp"

namespace voxlab {
namespace {

bool looks_like_formula(const std::string& text) {
    return trim(text).find_first_of("=+-@") == 0;
}

char separator_of(const std::string& text) {
    for (const std::string& line : lines_of(text)) {
        const auto count = [&](char mark) { return std::ranges::count(line, mark); };
        if (const char best = std::ranges::max({',', ';', '\t'}, {}, count); count(best) > 0)
            return best;
    }
    return ',';
}

}  // namespace

Csv parse_csv(const std::string& bytes) {
    const std::string text = without_byte_order_mark(bytes);
    if (!is_utf8(text)) fail("is not UTF-8 text; save it as \"CSV UTF-8\"");
    Csv table{{{""}}, separator_of(text), text.size() != bytes.size()};
    bool quoted = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i], next = text[i + 1];
        std::string& cell = table.rows.back().back();
        if (letter == '"' && quoted && next == '"') {
            cell += text[++i];
        } else if (letter == '"' && (quoted || trim(cell).empty())) {
            quoted = !quoted;
        } else if (quoted || (letter != table.separator && letter != '\r' && letter != '\n')) {
            cell += letter;
        } else if (letter == table.separator) {
            table.rows.back().emplace_back();
        } else if (letter != '\r' || next != '\n') {
            table.rows.push_back({""});
        }
    }
    if (quoted) fail("row {} opens a quotation mark that is never closed", table.rows.size());
    if (table.rows.back() == std::vector<std::string>{""}) table.rows.pop_back();
    return table;
}

std::string csv_bytes(const Csv& table) {
    std::string text = table.has_byte_order_mark ? "\xEF\xBB\xBF" : "";
    for (std::vector<std::string> row : table.rows) {
        for (std::string& cell : row) {
            if (cell.find_first_of(",;\t\"\r\n") == std::string::npos) continue;
            std::string quoted = "\"";
            for (const char letter : cell) quoted.append(letter == '"' ? 2 : 1, letter);
            cell = quoted + '"';
        }
        text += join(row, {&table.separator, 1}) + "\n";
    }
    return text;
}

std::string as_text_cell(const std::string& text) {
    const std::string valid = printable(text);
    return looks_like_formula(valid) ? "'" + valid : valid;
}

std::string from_text_cell(const std::string& cell) {
    return cell.starts_with('\'') && looks_like_formula(cell.substr(1)) ? cell.substr(1) : cell;
}

}  // namespace voxlab

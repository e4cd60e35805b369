#include "checker/reports.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

std::string indented(const std::string& text) {
    std::string lines;
    for (const std::string& line : lines_of(printable(text))) lines += "     " + line + "\n";
    return lines;
}

std::string with_bad_bytes_replaced(const std::string& text) {
    return Json::parse(Json(text).dump(-1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace

bool is_utf8(const std::string& text) {
    return with_bad_bytes_replaced(text) == text && text.find('\0') == std::string::npos;
}

std::string printable(const std::string& text) {
    std::string valid = with_bad_bytes_replaced(text);
    std::erase_if(valid,
                  [](unsigned char c) { return (c < ' ' && c != '\n' && c != '\t') || c == 127; });
    return valid;
}

std::string escaped(const std::string& text) {
    std::string safe;
    for (const char letter : printable(text)) {
        const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
        safe += special ? fmt::format("&#{};", static_cast<int>(letter)) : std::string(1, letter);
    }
    return safe;
}

std::string terminal_report(const std::vector<Verdict>& verdicts) {
    std::string text;
    for (const Verdict& verdict : verdicts) {
        const Task& task = verdict.task;
        text += fmt::format("{} {}. {:52} {}/{}\n", verdict.passed ? "✓" : "✗", task.number,
                            task.title, verdict.score(), task.points);
        if (verdict.passed) continue;
        text += indented(verdict.message);
        if (!verdict.printed.empty()) text += indented("It printed:\n" + verdict.printed);
        text += "\n";
    }
    return text + fmt::format("Score: {}/{}\n", total_score(verdicts), total_points(verdicts));
}

std::string json_report(const std::vector<Verdict>& verdicts) {
    Json tasks = Json::array();
    for (const Verdict& verdict : verdicts) {
        tasks.push_back({{"name", verdict.task.name},
                         {"score", verdict.score()},
                         {"max_score", verdict.task.points},
                         {"message", printable(verdict.message)},
                         {"mistake", verdict.mistake}});
    }
    return Json{{"score", total_score(verdicts)},
                {"max_score", total_points(verdicts)},
                {"tasks", tasks}}
               .dump(2) +
           "\n";
}

std::string gradescope_report(const std::vector<Verdict>& verdicts) {
    Json tests = Json::array();
    for (const Verdict& verdict : verdicts) {
        tests.push_back({{"name", verdict.task.title},
                         {"number", std::to_string(verdict.task.number)},
                         {"score", verdict.score()},
                         {"max_score", verdict.task.points},
                         {"status", verdict.passed ? "passed" : "failed"},
                         {"output", printable(verdict.message)},
                         {"output_format", "text"}});
    }
    return Json{{"score", total_score(verdicts)}, {"tests", tests}}.dump(2) + "\n";
}

}  // namespace voxlab

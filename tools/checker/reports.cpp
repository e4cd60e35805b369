#include "checker/reports.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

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

std::string junit_report(const Lab& lab, const std::vector<StudentResult>& results,
                         const std::string& earlier) {
    pugi::xml_document document;
    if (!earlier.empty() && !document.load_string(earlier.c_str(), pugi::parse_full))
        fail("is not valid XML, so results cannot be added to it");
    pugi::xml_node suites = document.child("testsuites");
    if (!suites) {
        suites = document.append_child("testsuites");
        suites.append_attribute("name") = lab.name.c_str();
    }
    for (const auto& [student, verdicts] : results) {
        const std::string name = printable(student);
        suites.remove_child(suites.find_child_by_attribute("testsuite", "name", name.c_str()));
        pugi::xml_node suite = suites.append_child("testsuite");
        suite.append_attribute("name") = name.c_str();
        suite.append_attribute("tests") = verdicts.size();
        suite.append_attribute("failures") = std::ranges::count(verdicts, false, &Verdict::passed);
        for (const Verdict& verdict : verdicts) {
            pugi::xml_node test = suite.append_child("testcase");
            test.append_attribute("classname") = name.c_str();
            test.append_attribute("name") = verdict.task.name.c_str();
            if (!verdict.passed)
                test.append_child("failure").text() = printable(verdict.message).c_str();
        }
    }
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace voxlab

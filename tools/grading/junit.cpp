#include "grading/junit.hpp"

#include <algorithm>
#include <pugixml.hpp>
#include <sstream>

#include "base/error.hpp"
#include "checker/reports.hpp"

namespace voxlab {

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

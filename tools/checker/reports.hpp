// Verdicts, written for people and for programs. Names and messages come from students, so every
// one of these keeps them as plain text.
#pragma once

#include "checker/verdict.hpp"

namespace voxlab {

std::string terminal_report(const std::vector<Verdict>& verdicts);

/// Writes report.html, and its pictures, into `folder`.
Path write_html_report(const std::string& heading, const std::vector<Verdict>& verdicts,
                       const Path& folder);

/// `score`, `max_score`, and `tasks` with `name`, `score`, `max_score`, `message` and `mistake`.
std::string json_report(const std::vector<Verdict>& verdicts);

/// Gradescope's results.json.
std::string gradescope_report(const std::vector<Verdict>& verdicts);

bool is_utf8(const std::string& text);

/// Valid UTF-8, with no control characters but the line end and the tab.
std::string printable(const std::string& text);

/// For HTML and XML.
std::string escaped(const std::string& text);

}  // namespace voxlab

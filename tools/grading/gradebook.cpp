#include "grading/gradebook.hpp"

#include <algorithm>

#include "base/text.hpp"
#include "checker/reports.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

constexpr const char* memory_name = ".voxlab-grades.json";

/// With a decimal point or a decimal comma.
std::optional<double> number_in(std::string cell) {
    std::ranges::replace(cell, ',', '.');
    try {
        return parse_number<double>(trim(cell));
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// A spreadsheet may write 4 as 4.00.
bool same_cell(const std::string& first, const std::string& second) {
    return trim(first) == trim(second) ||
           (number_in(first) && number_in(first) == number_in(second));
}

/// With room for an id, and cut between letters.
std::string as_folder_name(const std::string& name) {
    std::string start = name.substr(0, 200);
    while (!is_utf8(start)) start.pop_back();
    std::ranges::replace(start, '/', '_');
    if (start.empty() || start.starts_with('.')) start.insert(0, "_");
    return name.size() > 200 ? fmt::format("{}~{:x}", start, std::hash<std::string>{}(name))
                             : start;
}

Json read_json(const Path& file) {
    const Json json = Json::parse(read_text(file), nullptr, false);
    if (!json.is_object()) fail("{}: is damaged; put back a copy of it", file.string());
    return json;
}

}  // namespace

Gradebook::Gradebook(const Lab& lab, const Path& folder)
    : lab_(lab), folder_(folder), memory_({{"lab", lab.name}, {"students", Json::object()}}) {
    if (fs::exists(folder / memory_name)) memory_ = read_json(folder / memory_name);
    if (fs::exists(file())) {
        const std::string bytes = read_bytes(file());
        table_ = concerning(file().string(), [&] { return parse_csv(bytes); });
    }
    if (table_.rows.empty()) table_.rows.push_back({"student"});

    // A person may have put a title above the table.
    while (column("student") == table_.rows[heading_].size()) {
        if (++heading_ == table_.rows.size())
            fail("{}: has no column `student`, so grades cannot be added to it", file().string());
    }
    const auto has = [&](const std::string& name) {
        return column(name) < table_.rows[heading_].size();
    };
    const bool is_first_format = !fs::exists(folder / memory_name) && has("max_score");
    const auto has_task = [&](const Task& task) { return has(task.name); };
    if (memory_["lab"] != lab.name ||
        (is_first_format && std::ranges::none_of(lab.tasks, has_task)))
        fail("{}: holds the grades of another lab; name a new folder", folder.string());

    std::size_t width = 0;
    for (const Row& row : table_.rows) width = std::max(width, row.size());
    table_.rows[heading_].resize(width);
    std::vector<std::string> ours{"score", "max_score"};
    for (const Task& task : lab.tasks) ours.push_back(task.name);
    ours.insert(ours.end(), {"id", "late", "status"});
    for (const std::string& name : ours) {
        if (!has(name)) table_.rows[heading_].push_back(name);
    }
    for (Row& row : table_.rows) row.resize(table_.rows[heading_].size());
    if (is_first_format) remember_first_format();
}

/// Release 0.2 kept no memory, but each student's results.json holds what it wrote. It named a row
/// after the student's folder or zip file, whatever the platform had called that.
void Gradebook::remember_first_format() {
    for (std::size_t i = heading_ + 1; i < table_.rows.size(); ++i) {
        Row& row = table_.rows[i];
        const std::string name = from_text_cell(row[column("student")]);
        const Path results = folder_ / "students" / name.substr(0, 240) / "results.json";
        if (name.find('/') != std::string::npos || !fs::exists(results)) continue;
        std::optional<PlatformName> parts = moodle_name(name);
        if (!parts) parts = canvas_name(name);
        const Student student = parts ? parts->student : Student{name};

        // Where it gave a student two rows, the one with the newest files goes on.
        const Json rank = {name.find("_onlinetext") == std::string::npos,
                           parts ? parts->upload : 0};
        Json& known = memory_["students"][student.key()];
        if (!known.is_null() && known["rank"] >= rank) continue;
        const Json written = read_json(results);
        known = {{"row", name}, {"folder", name.substr(0, 240)}, {"rank", rank}};
        known["cells"] = {{"score", written.at("score").dump()},
                          {"max_score", std::to_string(lab_.points())}};
        for (std::size_t t = 0; t < lab_.tasks.size() && t < written.at("tests").size(); ++t)
            known["cells"][lab_.tasks[t].name] = written["tests"][t].at("score").dump();
    }
    for (std::size_t i = heading_ + 1; i < table_.rows.size(); ++i) {
        Row& row = table_.rows[i];
        const std::string name = from_text_cell(row[column("student")]);
        std::optional<PlatformName> parts = moodle_name(name);
        if (!parts) parts = canvas_name(name);
        const Json known = memory_["students"].value(parts ? parts->student.key() : "", Json());
        if (!known.is_null() && known["row"] != name && row[column("status")].empty())
            row[column("status")] =
                as_text_cell("check: the same student as " + known["row"].get<std::string>());
    }
}

std::size_t Gradebook::column(const std::string& name) const {
    const Row& names = table_.rows[heading_];
    const auto is_it = [&](const std::string& cell) { return lower_case(trim(cell)) == name; };
    return std::ranges::find_if(names, is_it) - names.begin();
}

Student Gradebook::student_in(const Row& row) const {
    return {from_text_cell(row[column("student")]), trim(row[column("id")])};
}

Path Gradebook::folder_of(const Student& student) const {
    const std::string usual =
        as_folder_name(student.name) + (student.id.empty() ? "" : "_" + student.id);
    const Json known = memory_.at("students").value(student.key(), Json::object());
    return folder_ / "students" / known.value("folder", usual);
}

Gradebook::Row& Gradebook::row_of(const Student& student) {
    const Json known = memory_["students"].value(student.key(), Json::object());
    const auto first = table_.rows.begin() + static_cast<std::ptrdiff_t>(heading_) + 1;
    auto row = std::find_if(first, table_.rows.end(), [&](const Row& other) {
        return student_in(other).key() == student.key();
    });
    if (row != table_.rows.end()) return *row;

    // By name, where either has no id: a person may fill that column, or delete it.
    const Student named{known.value("row", student.name)};
    row = std::find_if(first, table_.rows.end(), [&](const Row& other) {
        const Student there = student_in(other);
        const bool is_another =
            !there.id.empty() && (!student.id.empty() || memory_["students"].contains(there.key()));
        return !is_another && Student{there.name}.key() == named.key() &&
               (there.id.empty() ? !known.empty() || !memory_["students"].contains(there.key())
                                 : true);
    });
    if (row != table_.rows.end()) return *row;
    memory_["students"][student.key()]["cells"] = Json::object();
    return table_.rows.emplace_back(table_.rows[heading_].size());
}

std::pair<std::string, std::string> Gradebook::enter(const Submission& submission,
                                                     const std::vector<Verdict>& verdicts) {
    const Student& student = submission.student;
    const Path folder = folder_of(student);
    Row& row = row_of(student);
    Json& known = memory_["students"][student.key()];
    known["folder"] = folder.filename().string();
    if (row[column("student")].empty()) row[column("student")] = as_text_cell(student.name);
    if (row[column("id")].empty()) row[column("id")] = student.id;
    if (known["cells"].is_null()) known["cells"] = Json::object();

    std::vector<std::string> doubts = submission.doubts;
    const auto put = [&](const std::string& name, const std::string& fresh, bool is_mark) {
        std::string& cell = row[column(name)];
        const std::string last = known["cells"].value(name, "");
        const bool edited =
            !trim(cell).empty() && !same_cell(cell, last) && !same_cell(cell, fresh);
        if (!edited) cell = fresh;
        // A remembered mark stays as it is while the edit does, so that the doubt stays too.
        if (edited && is_mark && !same_cell(last, fresh)) {
            doubts.push_back(fmt::format("{} was set by hand, and would now be {}", name, fresh));
        } else {
            known["cells"][name] = fresh;
        }
        return cell;
    };
    double total = 0;
    for (const Verdict& verdict : verdicts) {
        const std::string cell = put(verdict.task.name, std::to_string(verdict.score()), true);
        total += number_in(cell).value_or(verdict.score());
        if (!verdict.doubt.empty())
            doubts.push_back(fmt::format("task {} {}", verdict.task.number, verdict.doubt));
    }
    std::string sum = fmt::format("{:g}", total);
    if (table_.separator == ';') std::ranges::replace(sum, '.', ',');
    const bool is_formula = row[column("score")].starts_with('=');
    const std::string score = put("score", sum, !is_formula);
    put("max_score", std::to_string(lab_.points()), false);
    put("late", submission.late ? "yes" : "", false);

    // A person who has looked writes something else here. That holds until there is a new doubt.
    const std::string status = doubts.empty() ? "ok" : as_text_cell("check: " + join(doubts, "; "));
    const bool is_news = !doubts.empty() && status != known["cells"].value("status", "");
    if (const std::string kept = put("status", status, false); is_news && kept != status)
        row[column("status")] = status + " | " + kept;
    return {score, row[column("status")]};
}

void Gradebook::save() const {
    write_file(file(), csv_bytes(table_));
    write_file(folder_ / memory_name, memory_.dump(1, ' ', false, Json::error_handler_t::replace));
}

}  // namespace voxlab

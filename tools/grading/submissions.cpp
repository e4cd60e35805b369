#include "grading/submissions.hpp"

#include <algorithm>
#include <set>

#include "base/text.hpp"

namespace voxlab {
namespace {

/// All that was found, by the name of the file or folder at the top of its path.
using Entries = std::map<std::string, std::vector<Found>>;

Entries by_top_name(std::vector<Found> found) {
    Entries entries;
    for (Found& file : found) {
        if (file.path.empty()) continue;
        const std::string top = file.path.front();
        entries[top].push_back(std::move(file));
    }
    return entries;
}

bool is_loose_file(const std::vector<Found>& entry) {
    return entry.size() == 1 && entry[0].path.size() == 1 && entry[0].bytes;
}

std::string without_ending(const std::string& name) {
    return archive_stem(name).value_or(name);
}

/// Canvas names only files. A folder may be called `ada_2027_1_lab`, and be nothing of the kind.
std::optional<PlatformName> platform_name(const std::string& name, bool is_file) {
    const std::optional<PlatformName> moodle = moodle_name(name);
    return moodle || !(is_file || archive_stem(name)) ? moodle : canvas_name(name);
}

/// Whether a name such as `my_lab5`, `src` or `Section 2` could not be a student's.
bool is_nobody(const Lab& lab, const std::string& name) {
    static const std::vector<std::string> common = split(
        "a and all assignment attempt b backup bak class code copy course done download exercise "
        "exercises export file files final fixed gradebook group handout hw lab labs late main "
        "master mine my new of old orig original part previous project section solution "
        "solutions source src starter submission submissions task template tools try v version "
        "voxlab week work");
    const std::vector<std::string> words = words_in(without_ending(name)), own = words_in(lab.name);
    const auto is_common = [&](const std::string& word) {
        return std::ranges::count(common, word) + std::ranges::count(own, word) > 0;
    };
    return !words.empty() && std::ranges::all_of(words, is_common);
}

/// Whether a folder or an archive holds students, rather than being one.
bool wraps_students(const Lab& lab, const std::string& name, const std::vector<Found>& entry,
                    bool alone) {
    if (platform_name(name, false)) return false;
    std::set<std::string> with_work;
    for (const Found& file : entry) {
        if (file.path.size() < 2) continue;
        const std::string& child = file.path[1];
        if (platform_name(child, file.path.size() == 2 && file.bytes)) return true;
        const auto deeper = [&](const std::string& part) { return !is_nobody(lab, part); };
        if (file.path.size() > 2 && lab_file_meant_by(lab, file.path.back()) &&
            std::any_of(file.path.begin() + 1, file.path.end() - 1, deeper))
            with_work.insert(child);
        if (alone && is_nobody(lab, name) && std::ranges::any_of(file.path, [](const auto& part) {
                return moodle_name(part) || canvas_name(part);
            }))
            return true;
    }
    const std::size_t students = std::ranges::count_if(
        with_work, [&](const std::string& child) { return !is_nobody(lab, child); });
    if (is_nobody(lab, name)) return students > 1 || (alone && !with_work.empty());
    return alone && students > 1;
}

Entries unwrapped(const Lab& lab, Entries entries) {
    const auto folders =
        std::ranges::count_if(entries, [](const auto& one) { return !is_loose_file(one.second); });
    bool any = false;
    std::vector<Found> found;
    for (auto& [name, entry] : entries) {
        const bool wraps = wraps_students(lab, name, entry, folders == 1);
        any = any || wraps;
        for (Found& file : entry) {
            if (wraps && file.path.size() == 1 && !file.problem.empty())
                fail("{}: {}", name, file.problem);  // Who is missing cannot be told.
            if (wraps) file.path.erase(file.path.begin());
            found.push_back(std::move(file));
        }
    }
    entries = by_top_name(std::move(found));
    if (!any) return entries;
    return unwrapped(lab, std::move(entries));
}

/// A loose `ada_1_sides.cpp` or `ada.pdf` is ada's. Nobody's, if it is the instructor's own list.
std::optional<PlatformName> owner_of_loose_file(const Lab& lab, const std::string& name) {
    std::string owner = Path(name).stem().string();
    if (const std::optional<std::string> meant = lab_file_meant_by(lab, name)) {
        owner = name.substr(0, lower_case(name).find(Path(lower_case(*meant)).stem().string()));
        owner.erase(owner.find_last_not_of(" _-.") + 1);
        return PlatformName{student_called(owner.empty() ? "(no name)" : owner),
                            name.substr(owner.size())};
    }
    const std::vector<std::string> lists = split(".csv .tsv .xlsx .ods .txt .html .json .yml");
    if (std::ranges::count(lists, extension_of(name)) > 0 || lower_case(owner) == "readme")
        return std::nullopt;
    return PlatformName{student_called(owner), name};
}

struct Pile {
    Student student;
    bool late = false;
    std::vector<HandedIn> files;
};

}  // namespace

std::vector<std::string> words_in(const std::string& name) {
    return split(lower_case(name), " 0123456789_-.,()[]+#&~");
}

Submission read_submission(const Lab& lab, const Path& place, const std::string& student) {
    std::vector<HandedIn> files;
    for (Found& file : find_files(lab, place)) files.push_back({std::move(file)});
    return submission_from(lab, student_called(student), files);
}

std::vector<Submission> read_submissions(const Lab& lab, const Path& place) {
    Entries entries = unwrapped(lab, by_top_name(find_files(lab, place)));
    std::map<std::string, Pile> piles;
    for (auto& [name, entry] : entries) {
        std::optional<PlatformName> whose = platform_name(name, is_loose_file(entry));
        if (!whose && !is_loose_file(entry)) whose = {student_called(without_ending(name))};
        if (!whose) whose = owner_of_loose_file(lab, name);
        if (!whose) {
            notice(name + ": is passed over, as it is no student's");
            continue;
        }
        Pile& pile = piles[whose->student.key()];
        pile.student = whose->student;
        pile.late = pile.late || whose->late;
        for (Found& file : entry) {
            const bool is_folder = whose->own_name.empty() && !archive_stem(name);
            if (!whose->own_name.empty()) file.path.front() = whose->own_name;
            if (is_folder) file.path.erase(file.path.begin());
            pile.files.push_back({std::move(file), whose->upload});
        }
    }
    if (piles.empty()) fail("{}: holds no folder or zip file for any student", place.string());

    std::vector<Submission> submissions;
    for (const auto& [key, pile] : piles) {
        submissions.push_back(submission_from(lab, pile.student, pile.files));
        submissions.back().late = pile.late;
    }
    std::ranges::stable_sort(submissions, {}, [](const auto& one) { return one.student.name; });
    return submissions;
}

}  // namespace voxlab

// Which of one student's files are meant, where there are several copies.
#include <algorithm>
#include <set>

#include "base/text.hpp"
#include "checker/handout.hpp"
#include "grading/submissions.hpp"

namespace voxlab {
namespace {

constexpr std::size_t most_per_student = 128 << 20;

std::string shown(const HandedIn& file) {
    return student_called(join(file.path, "/")).name;
}

/// Whatever the editor did to line ends and spaces.
bool same_text(const std::string& first, const std::string& second) {
    return split(without_byte_order_mark(first)) == split(without_byte_order_mark(second));
}

/// Whether its folder or its name says that it is kept only in case, or is not the student's.
bool is_spare(const Lab& lab, const HandedIn& file) {
    static const std::vector<std::string> marks = split(
        "backup backups bak old older orig original originals previous skeleton starter "
        "stored template unused");
    const auto is_marked = [&](const std::string& part) {
        const std::vector<std::string> words = words_in(part);
        return !archive_stem(part) && std::ranges::find_first_of(words, marks) != words.end();
    };
    return std::ranges::any_of(file.path, is_marked) ||
           ("/" + join(file.path, "/")).find("/solutions/" + lab.name) != std::string::npos;
}

bool is_in_other_lab(const Lab& lab, const HandedIn& file) {
    static const std::vector<Lab> labs = all_labs();
    return std::ranges::any_of(labs, [&](const Lab& other) {
        return other.name != lab.name && std::ranges::count(file.path, other.name) > 0;
    });
}

/// `1_sides-2.cpp` is what Canvas calls the third upload of `1_sides.cpp`.
int resubmission_number(const HandedIn& file) {
    const std::string stem =
        archive_stem(file.path[0]).value_or(Path(file.path[0]).stem().string());
    const std::string number = stem.substr(stem.rfind('-') + 1);
    const bool is_number = file.upload > 0 && !number.empty() && number.size() < 4 &&
                           number.find_first_not_of("0123456789") == std::string::npos;
    return is_number ? parse_number<int>(number) : 0;
}

std::pair<std::int64_t, int> age_of(const HandedIn& file) {
    return {-static_cast<std::int64_t>(file.upload), -resubmission_number(file)};
}

/// A newer archive with work in it replaces an older one whole.
std::vector<const HandedIn*> current_files(const Lab& lab, const std::vector<HandedIn>& files) {
    const auto is_packed_work = [&](const HandedIn& file) {
        return file.path.size() > 1 && file.bytes && lab_file_meant_by(lab, file.path.back());
    };
    std::pair<std::int64_t, int> newest;
    std::set<std::string> with_work;
    for (const HandedIn& file : files) {
        if (!is_packed_work(file)) continue;
        newest = std::min(newest, age_of(file));
        with_work.insert(file.path[0]);
    }
    std::vector<const HandedIn*> current;
    for (const HandedIn& file : files) {
        const bool replaced =
            !file.path.empty() && with_work.contains(file.path[0]) && age_of(file) > newest;
        if (!replaced && !file.path.empty()) current.push_back(&file);
    }
    std::ranges::stable_sort(current, {}, [](const HandedIn* file) { return age_of(*file); });
    return current;
}

/// Of several copies of one file, the first in this order is taken.
struct Rank {
    // What settles the matter.
    std::pair<std::int64_t, int> age;
    bool spare;
    bool untouched;
    // What only makes it likelier.
    bool outside_lab_folder;
    std::size_t depth;
    int minus_copy_number;  ///< A browser saves its later downloads as `name (1)`, `name (2)`.

    auto operator<=>(const Rank&) const = default;
};

Rank rank_of(const Lab& lab, const HandedIn& file, const std::string& starter) {
    const std::string& name = file.path.back();
    const std::size_t bracket = name.rfind('(');
    return {age_of(file),
            is_spare(lab, file),
            same_text(*file.bytes, starter),
            std::ranges::count(file.path, lab.name) == 0,
            file.path.size(),
            bracket == std::string::npos ? 0 : -static_cast<unsigned char>(name[bracket + 1])};
}

const HandedIn* choose(const Lab& lab, const std::vector<const HandedIn*>& files,
                       const std::string& name, const std::string& starter,
                       std::vector<std::string>& doubts) {
    std::multimap<Rank, const HandedIn*> copies;
    for (const HandedIn* file : files) {
        if (file->bytes && lab_file_meant_by(lab, file->path.back()) == name &&
            !is_in_other_lab(lab, *file))
            copies.emplace(rank_of(lab, *file, starter), file);
    }
    if (copies.empty()) return nullptr;
    const auto& [best_rank, best] = *copies.begin();
    for (const auto& [rank, other] : copies) {
        const bool settled = rank.untouched || rank.age != best_rank.age ||
                             (rank.spare && !best_rank.spare && !best_rank.untouched);
        if (settled || same_text(*other->bytes, *best->bytes)) continue;
        doubts.push_back(
            fmt::format("{} was taken, but {} differs from it", shown(*best), shown(*other)));
        break;
    }
    return best;
}

/// Keeps a file under its own name, in the folder that it had beside the write-up.
void keep(FileTree& kept, const HandedIn& file, const HandedIn* write_up) {
    const bool beside =
        write_up != nullptr && file.path.size() >= write_up->path.size() &&
        std::equal(write_up->path.begin(), write_up->path.end() - 1, file.path.begin());
    Path name;
    for (std::size_t i = (beside ? write_up->path : file.path).size() - 1; i < file.path.size();
         ++i) {
        const std::string& part = file.path[i];
        name /= part.substr(part.size() - std::min<std::size_t>(part.size(), 200));
    }
    const auto is_taken = [&](const std::string& path) {
        return std::ranges::any_of(kept, [&](const auto& other) {
            return (other.first == path && other.second != *file.bytes) ||
                   other.first.starts_with(path + "/") || path.starts_with(other.first + "/");
        });
    };
    std::string free = name.generic_string();
    for (int number = 2; is_taken(free); ++number)
        free = fmt::format("{}_{}{}", name.stem().string(), number, name.extension().string());
    kept[free] = *file.bytes;
}

}  // namespace

Submission submission_from(const Lab& lab, const Student& student,
                           const std::vector<HandedIn>& files) {
    Submission submission{student};
    std::vector<std::string>& doubts = submission.doubts;
    for (const HandedIn& file : files) {
        if (!file.problem.empty())
            doubts.push_back((file.path.empty() ? student.name : shown(file)) + ": " +
                             file.problem);
    }
    const std::vector<const HandedIn*> current = current_files(lab, files);
    const Sources starters = fresh_exercise(lab);

    std::vector<std::string> missing;
    for (const std::string& name : lab.files()) {
        const HandedIn* file = choose(lab, current, name, starters.at(name), doubts);
        if (file != nullptr) submission.sources[name] = *file->bytes;
        if (file == nullptr) missing.push_back(name);
    }
    if (!missing.empty()) {
        doubts.push_back(submission.sources.empty() ? "none of the lab's files was found"
                                                    : "not found: " + join(missing));
    }

    const HandedIn* write_up =
        choose(lab, current, investigation_file, starters.at(investigation_file), doubts);
    if (write_up != nullptr) submission.investigation[investigation_file] = *write_up->bytes;
    std::size_t size = 0;
    for (const HandedIn* file : current) {
        if (!file->bytes || lab_file_meant_by(lab, file->path.back()) ||
            is_in_other_lab(lab, *file))
            continue;
        size += file->bytes->size();
        if (size <= most_per_student) {
            keep(submission.investigation, *file, write_up);
        } else {
            doubts.push_back(fmt::format("{}: is past the {} MB that are kept for each student",
                                         shown(*file), most_per_student >> 20U));
        }
    }
    return submission;
}

}  // namespace voxlab

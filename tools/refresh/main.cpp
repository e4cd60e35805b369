// Remakes what the course keeps in its repository but computes: listings, figures, the labs'
// starters, and lesson 05's small .dat file. With lessons (21) or labs (lab6) named, only theirs.
#include "base/error.hpp"
#include "base/platform.hpp"
#include "checker/handout.hpp"
#include "course/lessons.hpp"
#include "course/listings.hpp"
#include "figures.hpp"
#include "formats/dat.hpp"
#include "phantoms/phantoms.hpp"
#include "volume/resample.hpp"

using namespace voxlab;

namespace {

/// The head at half its size, shifted from Hounsfield units to the format's 0 to 4095. The format
/// has no orientation, so it is turned to face +y, where the default camera looks from.
void refresh_small_head() {
    const Volume head = make_head();
    const Volume small = reduced(head, head.size() / 2);
    const auto twelve_bits = [&](glm::ivec3 voxel) {
        const glm::ivec3 turned(small.size().x - 1 - voxel.x, small.size().y - 1 - voxel.y,
                                voxel.z);
        return glm::round(small.at(turned) + 1024);
    };
    write_dat(make_volume(small.grid(), twelve_bits), course_folder() / "datasets/small_head.dat");
}

void refresh_listings(const Path& page) {
    const std::string fresh = with_fresh_listings(page);
    if (fresh == read_text(page)) return;
    write_file(page, fresh);
    fmt::print("{}\n", page.string());
}

/// A file in exercises/ may be somebody's work. One that has a change which is not committed, or
/// is in no repository, is kept in a backup folder before the new starter takes its place.
void refresh_lab(const Lab& lab) {
    const Path folder = lab.exercise_folder();
    const Path backup = unused_path((folder / "backup").string(), "");
    for (const auto& [name, text] : fresh_exercise(lab)) {
        const bool exists = std::filesystem::exists(folder / name);
        if (exists && read_bytes(folder / name) == text) continue;
        const ProgramResult committed =
            run_program({"env", "git", "-C", folder.string(), "show", "HEAD:./" + name});
        if (exists && committed.output != read_bytes(folder / name)) {
            std::filesystem::create_directories(backup);
            std::filesystem::copy_file(folder / name, backup / name);
            fmt::print("{} (the file that was there)\n", (backup / name).string());
        }
        write_file(folder / name, text);
        fmt::print("{}\n", (folder / name).string());
    }
    refresh_listings(folder / "README.md");
    for (const Figure& figure : figures_in(lab.given_folder())) {
        refresh_figure(program_path().parent_path() / ("solution_" + lab.name), figure);
    }
}

}  // namespace

int main(int argc, char** argv) {
    return exit_status_of([&] {
        std::vector<LessonFolder> lessons;
        std::vector<Lab> labs;
        for (const std::string& name : std::vector<std::string>(argv + 1, argv + argc)) {
            name.starts_with("lab") ? labs.push_back(find_lab(name.substr(3)))
                                    : lessons.push_back(find_lesson(name));
        }
        if (argc == 1) {
            lessons = all_lessons();
            labs = all_labs();
            refresh_small_head();
            refresh_banner();
            for (const Path& page : files_in(course_folder() / "docs")) {
                if (page.extension() == ".md") refresh_listings(page);
            }
            for (const Figure& figure : figures_in(course_folder() / "docs")) {
                refresh_figure(program_path().parent_path() / "voxlab_view", figure);
            }
        }
        for (const LessonFolder& lesson : lessons) {
            refresh_listings(lesson.chapter());
            for (const Figure& figure : lesson.figures()) refresh_figure(lesson.program(), figure);
            refresh_thumbnail(lesson);
        }
        for (const Lab& lab : labs) refresh_lab(lab);
    });
}

// voxlab list
#include "base/platform.hpp"
#include "base/text.hpp"
#include "checker/lab.hpp"
#include "commands.hpp"
#include "course/lessons.hpp"
#include "phantoms/phantoms.hpp"
#include "scene_file/presets.hpp"

namespace voxlab {

namespace {

/// As `voxlab check` last found it.
std::string progress(const Lab& lab) {
    int score = 0;
    bool checked = false;
    for (const Task& task : lab.tasks) {
        const Path file = lab.state_folder() / ("score_" + task.name);
        if (!std::filesystem::exists(file)) continue;
        score += parse_number<int>(read_text(file));
        checked = true;
    }
    if (!checked) return "not checked yet";
    return fmt::format("{}/{}{}", score, lab.points(), score == lab.points() ? ", done" : "");
}

}  // namespace

void print_list() {
    fmt::print("Lessons (start one with `{} run NUMBER`):\n", voxlab_command());
    for (const LessonFolder& lesson : all_lessons()) {
        fmt::print("  {:26}{}\n", lesson.name(), lesson.title());
    }
    if (!all_labs().empty()) fmt::print("\nLabs (start one with `./voxlab lab NUMBER`):\n");
    for (const Lab& lab : all_labs()) {
        fmt::print("  {:26}after lesson {:02}   {}\n", lab.name, lab.after_lesson, progress(lab));
    }
    fmt::print("\nData sets: {}\n", join(phantom_names()));
    fmt::print("Transfer presets: {}\n", join(preset_names()));
}

}  // namespace voxlab

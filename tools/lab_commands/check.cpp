// voxlab check
#include <algorithm>
#include <cstdio>
#include <thread>

#include "base/text.hpp"
#include "checker/reports.hpp"
#include "checker/solutions.hpp"
#include "lab_commands.hpp"

namespace voxlab {
namespace {

Sources read_work(const Lab& lab, const Path& folder) {
    Sources sources;
    for (const std::string& file : lab.files()) {
        if (std::filesystem::is_regular_file(folder / file))
            sources[file] = read_bytes(folder / file);
    }
    return sources;
}

/// A task that nobody has touched yet gets a pointer to its file, and its first failing input.
void note_untouched(std::vector<Verdict>& verdicts, const Lab& lab, const Sources& sources) {
    const Sources starters = starter_sources(lab);
    for (Verdict& verdict : verdicts) {
        const auto untouched = [&](const std::string& file) {
            return sources.contains(file) && sources.at(file) == starters.at(file);
        };
        if (!verdict.passed && verdict.mistake.empty() &&
            std::ranges::all_of(verdict.task.files, untouched)) {
            verdict.message =
                fmt::format("Not started: see {}.\n{}", join(verdict.task.files), verdict.message);
        }
    }
}

/// Returns how many tasks failed.
int check_once(const Lab& lab, const CheckRequest& request, const Path& folder,
               const Sources& sources) {
    const std::vector<Task> tasks =
        request.task.empty() ? lab.tasks : std::vector{lab.task(request.task)};
    const Runner runner(lab, std::filesystem::proximate(folder));
    std::vector<Verdict> verdicts =
        check_tasks(runner, tasks, sources, answers_for(lab, student_seed), student_seed);
    note_untouched(verdicts, lab, sources);

    // Sanitizers are slow to compile with, so only the first task that has been tried gets them.
    const auto tried = [](const Verdict& verdict) {
        return verdict.failed_record && !verdict.message.starts_with("Not started");
    };
    if (const auto first = std::ranges::find_if(verdicts, tried);
        request.debug && first != verdicts.end()) {
        first->message +=
            "\n" + runner.debug(first->task, sources, student_seed, *first->failed_record);
    }

    const Path state = request.folder.empty() ? lab.state_folder() : lab.state_folder() / "other";
    const Path report = write_html_report(fmt::format("Lab {}: {}", lab.number(), lab.title),
                                          verdicts, state / "report");
    for (const Verdict& verdict : verdicts)
        write_file(state / ("score_" + verdict.task.name), std::to_string(verdict.score()));

    if (request.json) {
        fmt::print("{}", json_report(verdicts));
    } else {
        fmt::print("Lab {}: {}\n\n{}Report: {}\n", lab.number(), lab.title,
                   terminal_report(verdicts), report.string());
    }
    std::fflush(stdout);
    return std::ranges::count(verdicts, false, &Verdict::passed);
}

}  // namespace

void check(const CheckRequest& request) {
    const Lab lab = find_lab(request.lab);
    const Path folder = request.folder.empty() ? lab.exercise_folder() : Path(request.folder);
    if (!request.folder.empty() && !std::filesystem::is_directory(folder)) {
        fail("{}: is no folder; --from takes one that holds the lab's files", folder.string());
    }
    if (!std::filesystem::is_directory(folder))
        fail("{}: no such folder; `voxlab reset {}` makes the lab's anew", folder.string(),
             request.lab);
    Sources sources = read_work(lab, folder);
    const int failed = check_once(lab, request, folder, sources);
    if (!request.watch && failed > 0) {
        fail("{} {} not right yet; `./voxlab hint {} TASK` helps", failed,
             failed == 1 ? "task is" : "tasks are", lab.number());
    }
    while (request.watch) {
        notice("waiting for you to save; Ctrl+C ends this");
        for (const Sources checked = sources; sources == checked;) {
            std::this_thread::sleep_for(std::chrono::milliseconds(250));
            try {
                sources = read_work(lab, folder);
            } catch (const std::runtime_error&) {  // NOLINT(bugprone-empty-catch): an editor is
                                                   // half way through saving
            }
        }
        check_once(lab, request, folder, sources);
    }
}

}  // namespace voxlab

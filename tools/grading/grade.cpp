#include "grading/grade.hpp"

#include <algorithm>

#include "base/parallel.hpp"
#include "base/progress.hpp"
#include "base/text.hpp"
#include "checker/reports.hpp"
#include "checker/solutions.hpp"
#include "grading/gradebook.hpp"
#include "grading/junit.hpp"
#include "grading/sandbox.hpp"
#include "grading/student_folder.hpp"

namespace voxlab {
namespace {

std::shared_ptr<const Confinement> confinement_for(const GradeRequest& request) {
    if (!request.user.empty()) return std::make_shared<AsOtherUser>(request.user);
    if (request.no_sandbox) return std::make_shared<Confinement>();
    return std::make_shared<Sandbox>(std::vector<Path>{course_folder(), lab_build_folder(),
                                                       request.submissions, request.output});
}

std::string junit_with(const Lab& lab, const std::vector<StudentResult>& results,
                       const Path& file) {
    const std::string earlier = std::filesystem::exists(file) ? read_bytes(file) : "";
    return concerning(file.string(), [&] { return junit_report(lab, results, earlier); });
}

/// Finds out now, and not after a whole class has been graded, that the grades cannot be saved.
void check_grades_folder(const Lab& lab, const GradeRequest& request) {
    const Path output = request.output;
    if (is_within(output, request.submissions))
        throw UsageError(request.output + ": is among the submissions; name a folder outside them");
    if (is_within(request.submissions, output / "students"))
        throw UsageError(request.submissions + ": is among the grades; name another output folder");
    Path first_new = std::filesystem::absolute(output / "grades.csv");
    while (!std::filesystem::exists(first_new.parent_path())) first_new = first_new.parent_path();
    check_output(first_new);
    if (std::filesystem::exists(output / "junit.xml")) check_output(output / "junit.xml");
    junit_with(lab, {}, output / "junit.xml");
}

/// Every starter runs to its end. If one does not, then the machine is at fault, and the whole
/// class would lose that task's points.
void require_working_machine(const Lab& lab, const Runner& runner, int seed) {
    const Sources starter = starter_sources(lab);
    std::vector<std::string> troubles(lab.tasks.size());
    parallel_for(std::ssize(lab.tasks),
                 [&](int i) { troubles[i] = runner.run(lab.tasks[i], starter, seed).trouble; });
    for (std::size_t i = 0; i < troubles.size(); ++i) {
        if (troubles[i].empty()) continue;
        fail("nobody has been graded, as not even the starter of task {} runs here. {}",
             lab.tasks[i].number, join(split(troubles[i]), " "));
    }
}

}  // namespace

void grade(const GradeRequest& request) {
    const Lab lab = find_lab(request.lab);
    const Path output = request.output;
    check_grades_folder(lab, request);
    const Gradebook before(lab, output);

    const Runner runner(lab, {}, confinement_for(request));
    std::vector<Submission> submissions =
        request.student.empty()
            ? read_submissions(lab, request.submissions)
            : std::vector{read_submission(lab, request.submissions, request.student)};
    std::optional<Progress> progress(std::in_place, "grading", std::ssize(submissions));
    const int seed = grading_seed(lab);
    require_working_machine(lab, runner, seed);
    const std::vector<Answers> answers = answers_for(lab, seed);
    // An old folder's memory comes from its reports, so it must be saved before they are replaced.
    if (std::filesystem::exists(before.file())) Gradebook(lab, output).save();

    std::vector<StudentResult> results(submissions.size());
    parallel_for(std::ssize(submissions), [&](int i) {
        Submission& submission = submissions[i];
        const Path folder = before.folder_of(submission.student);
        results[i] = {folder.filename().string(),
                      check_tasks(runner, lab.tasks, submission.sources, answers, seed)};
        for (Verdict& verdict : results[i].verdicts) {
            if (verdict.message.starts_with("The file "))
                verdict.message += "\n" + join(submission.doubts, "\n");
        }
        try {
            std::ranges::copy(write_student_folder(lab, submission, results[i].verdicts, folder),
                              std::back_inserter(submission.doubts));
        } catch (const std::runtime_error& error) {
            submission.doubts.emplace_back(error.what());  // The marks are still worth having.
        }
        progress->finish_step();
    });
    progress.reset();

    Gradebook book(lab, output);  // Read again, as somebody may have saved it meanwhile.
    std::string lines;
    int in_doubt = 0;
    for (std::size_t i = 0; i < results.size(); ++i) {
        const auto [score, status] = book.enter(submissions[i], results[i].verdicts);
        const bool doubtful = status.starts_with("check");
        in_doubt += doubtful ? 1 : 0;
        lines += printable(fmt::format("{:>3}/{}  {}{}\n", score, lab.points(),
                                       submissions[i].student.name, doubtful ? "  " + status : ""));
    }
    book.save();
    write_file(output / "junit.xml", junit_with(lab, results, output / "junit.xml"));
    fmt::print("{}Grades: {}\n", lines, book.file().string());
    if (in_doubt > 0)
        fmt::print("Look at the {} whose status says `check`.\n",
                   in_doubt == 1 ? "one" : std::to_string(in_doubt));
}

}  // namespace voxlab

#include "lab_checks.hpp"

#include <algorithm>

#include "course/lessons.hpp"
#include "grading/sandbox.hpp"
#include "image/image_file.hpp"

namespace voxlab {
namespace {

void check_mistakes(const Lab& lab, int seed) {
    INFO("seed " << seed);
    const std::vector<Answers> answers = answers_for(lab, seed);
    for (const Task& task : lab.tasks) {
        INFO("task " << task.number);
        const Answers& known = answers[task.number - 1];
        // Whatever is recorded must count: spoil one record at a time, and the task must fail.
        for (std::size_t i = 0; i < known.right.size(); i += 1 + known.right.size() / 8) {
            std::vector<lab::Record> spoilt = known.right;
            for (float& number : spoilt[i].numbers)
                number = std::isinf(number) ? 0 : 2 * std::abs(number) + 1000;
            if (spoilt[i].numbers.empty()) spoilt[i].numbers.push_back(1);
            CHECK(judge(task, {.ran = true, .records = spoilt}, known).failed_record ==
                  std::optional<int>(i));
        }
        CHECK(!known.wrong.empty());
        for (const lab::Record& record : known.right) {
            INFO(record.input);
            CHECK(std::ranges::none_of(record.numbers,
                                       [](float number) { return std::isnan(number); }));
        }
        for (const Answers::Wrong& mistake : known.wrong) {
            const Verdict verdict = judge(task, {.ran = true, .records = mistake.records}, known);
            CHECK(verdict.mistake == mistake.name);
            CHECK(verdict.score() == 0);
        }
    }
}

void check_other_solutions(const Lab& lab, const Runner& runner, int seed) {
    Sources sources = solution_sources(lab);
    std::vector<Task> tasks;
    for (const Path& file : files_in(lab.solution_folder() / "other")) {
        sources.at(file.filename().string()) = read_text(file);
        std::ranges::copy_if(lab.tasks, std::back_inserter(tasks), [&](const Task& task) {
            return std::ranges::count(task.files, file.filename().string()) > 0;
        });
    }
    REQUIRE(!tasks.empty());
    for (const Verdict& verdict :
         check_tasks(runner, tasks, sources, answers_for(lab, seed), seed)) {
        INFO("the other solution of task " << verdict.task.number << ": " << verdict.message);
        CHECK(verdict.passed);
    }
}

void check_solutions(const Lab& lab, const Runner& runner, int seed) {
    for (const Verdict& verdict :
         check_tasks(runner, lab.tasks, solution_sources(lab), answers_for(lab, seed), seed)) {
        INFO("the solution of task " << verdict.task.number << ": " << verdict.message);
        CHECK(verdict.passed);
    }
    check_other_solutions(lab, runner, seed);
}

void check_pictures(const Lab& lab, const Runner& runner) {
    const TemporaryFolder folder;
    for (const Figure& figure : figures_in(lab.given_folder())) {
        const Path program = program_path().parent_path() / ("solution_" + lab.name);
        std::vector<std::string> command = figure.command(program, folder / "fresh.png");
        command.insert(std::ranges::find(command, program.string()), runner.emulator().begin(),
                       runner.emulator().end());
        const ProgramResult result = run_program(command);
        INFO(figure.file.string() << ": " << result.errors);
        REQUIRE(result.status == 0);
        CHECK(psnr(load_png(folder / "fresh.png"), load_png(figure.file)) > 33);
    }
}

}  // namespace

glm::vec4 solution_gives(const std::string& lab_name, const std::string& file,
                         const std::string& expression, int count, const std::string& definitions,
                         const std::map<std::string, std::function<Texture()>>& samplers) {
    const Lab lab = find_lab(lab_name);
    lab::Trial trial(0, nullptr, lab.solution_folder(), -1);
    lab::GlslTrial shader(trial, lab.name, file, definitions);
    std::map<std::string, Texture> textures;
    for (const auto& [name, make] : samplers) textures[name] = make();
    shader.set_uniforms = [&](const Shader& program) {
        for (const auto& [name, texture] : textures) program.set(name.c_str(), texture);
    };
    return shader.run(expression, count, {1, 1}).at({0, 0});
}

void check_lab(const std::string& name) {
    const Lab lab = find_lab(name);
    CHECK(lab.tasks.size() >= 3);
    CHECK(lab.tasks.size() <= 6);
    for (const Task& task : lab.tasks) CHECK(task.hints.size() >= 2);
    check_mistakes(lab, student_seed);
    check_mistakes(lab, grading_seed(lab));

    // Fresh starters, not those in exercises/, which a student may have been working on.
    const Runner runner(lab);
    for (const Verdict& verdict : check_tasks(runner, lab.tasks, starter_sources(lab),
                                              answers_for(lab, student_seed), student_seed)) {
        INFO("the starter of task " << verdict.task.number << ": " << verdict.message);
        CHECK(verdict.score() == 0);
        CHECK(verdict.message == containing("yours: "));  // It compiles, runs and answers.
    }
    check_other_solutions(lab, runner, student_seed);
    check_pictures(lab, runner);
}

void check_lab_in_sandbox(const std::string& name) {
    const Lab lab = find_lab(name);
    require_sandbox();
#ifndef VOXLAB_HAS_EGL
    if (std::ranges::any_of(lab.tasks, &Task::opengl))
        skip_test("without EGL, nothing can be drawn in the sandbox");
#endif
    check_solutions(lab, Runner(lab, {}, std::make_shared<Sandbox>()), grading_seed(lab));
}

void require_sandbox() {
    const std::string problem = error_of([] { Sandbox().check(); });
    if (problem != "(no error)") skip_test(problem);
}

}  // namespace voxlab

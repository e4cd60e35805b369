#include "app/lesson.hpp"

#include "app/apply_options.hpp"
#include "app/workbench.hpp"
#include "base/error.hpp"
#include "base/platform.hpp"
#include "course/lessons.hpp"
#include "gl/glut_window.hpp"
#include "gl/headless.hpp"
#include "launch/batch.hpp"
#include "scene/camera_settings.hpp"
#include "scene/orbit.hpp"
#include "settings/assignments.hpp"

namespace voxlab {
namespace {

std::unique_ptr<Lesson> make_lesson(const Lesson::Plan& plan, const Options& options) {
    std::unique_ptr<Lesson> lesson = plan.make();
    apply_options(options, lesson->settings, lesson->orbit_camera());
    check_gl("setting up the lesson");
    return lesson;
}

void run_without_window(const About& about, const Lesson::Plan& plan, const Options& options) {
    if (!options.help.empty()) fmt::print("{}", options.help);
    const HeadlessContext context(about.pipeline);
    const std::unique_ptr<Lesson> lesson = make_lesson(plan, options);
    if (!options.help.empty()) {
        return fmt::print("Settings, with their values in [ ]:\n{}\nIn the window:\n{}",
                          describe(lesson->settings), window_keys);
    }

    const Gui gui(about.pipeline, glm::max(1.0f, plan.size.y / 720.0f));
    Stage stage(*lesson, about.pipeline, plan.size);
    const auto draw_next_frame = [&] {
        if (Camera* camera = lesson->orbit_camera()) *camera = turned(*camera, {3, 0});
        lesson->advance(1 / 60.0f);
        stage.mark_changed();
        options.drag ? stage.draft() : stage.finish();
    };
    run_batch(options, draw_next_frame, [&] {
        return stage.screenshot(gui, std::bind_front(&Lesson::annotate, lesson.get()));
    });
}

void open_window(const About& about, const Lesson::Plan& plan, const Options& options) {
    const float scale = desk_scale(screen_size().y);
    const glm::ivec2 panel(static_cast<int>(panel_width * scale), 0);
    const Slide only{"", [&] { return StagedLesson{make_lesson(plan, options), plan.size}; }};
    run_in_window({about.pipeline, options.program, plan.size + panel}, [&] {
        return std::make_unique<Workbench>(std::vector{only}, about, options.program, scale);
    });
}

/// Each figure of the lesson's chapter is a slide, set up by that figure's own command line.
void present(const About& about, const Options& options,
             const std::function<Lesson::Plan(const Options&)>& plan_for) {
    const LessonFolder folder = find_lesson(options.program);
    if (!has_display()) fail("--present: there is no display for a window");
    std::vector<Slide> slides;
    for (const Figure& figure : folder.figures_as_shown()) {
        const Options own = parse_options(figure.command(folder.program(), figure.file), "");
        const std::string heading = figure.section.empty() ? folder.title() : figure.section;
        slides.push_back({heading + " — " + figure.description, [&, own] {
                              const Lesson::Plan plan = plan_for(own);
                              return StagedLesson{make_lesson(plan, own), plan.size};
                          }});
    }
    if (slides.empty()) fail("{}: shows no figures to present", folder.chapter().string());
    run_in_window({.pipeline = about.pipeline, .title = options.program, .full_screen = true}, [&] {
        return std::make_unique<Workbench>(slides, about, options.program,
                                           lecture_scale(screen_size().y));
    });
}

}  // namespace

void Lesson::orbit(Camera& camera, glm::dvec3 anchor) {
    camera_ = &camera;
    add_camera_settings(settings, camera, anchor);
}

void Lesson::refuse_input(const Options& options) {
    if (!options.input.empty()) throw UsageError(options.program + " takes no INPUT");
}

int run_lesson(int argc, char** argv, const About& about, Planner lesson, Planner exhibit) {
    return exit_status_of([&] {
        const Options options = parse_options({argv, argv + argc}, about.title);
        const auto plan_for = [&](const Options& wanted) {
            return (wanted.plain ? lesson : exhibit)(wanted, about);
        };
        if (options.present && options.help.empty()) return present(about, options, plan_for);
        if (!options.screenshot.empty()) check_output(options.screenshot);
        const Lesson::Plan planned = plan_for(options);
        if (options.wants_window() && has_display()) return open_window(about, planned, options);
        run_without_window(about, planned, options);
    });
}

}  // namespace voxlab

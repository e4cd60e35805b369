// What `./voxlab run 36` starts: main.cpp's own functions, with the options that every lesson has
// and a way to draw with no display. The chapter's g++ line leaves this file out.
#define main main_of_the_lesson
#include "main.cpp"
#undef main

#include "base/error.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"
#include "gl/framebuffer.hpp"
#include "gl/glut_window.hpp"
#include "gl/headless.hpp"
#include "launch/bare.hpp"
#include "launch/batch.hpp"
#include "settings/assignments.hpp"

namespace {

constexpr const char* keys =
    "  Drag to turn, and roll the wheel to zoom.\n"
    "  1 to 5 show the stages, S saves a screenshot, and Esc quits.\n";

enum class Stage { entry, exit, slice, unlit, lit };
enum class Mistake { none, clockwise, default_filter };

/// Made after set_up(), so that main.cpp holds none of them.
void make_mistake(Mistake mistake) {
    if (mistake == Mistake::clockwise) glFrontFace(GL_CW);
    if (mistake == Mistake::default_filter) {
        glActiveTexture(GL_TEXTURE0 + volume_unit);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    }
}

/// The shared help, less the options that need the library's own window or its file readers.
void print_help(const voxlab::Options& options, const voxlab::Settings& settings) {
    for (const std::string& line : voxlab::lines_of(options.help)) {
        const std::string word = voxlab::trim(line).substr(0, voxlab::trim(line).find(' '));
        if (word == "--present" || word == "--plain" || word == "--raw" || word == "--pick")
            continue;
        fmt::print("{}\n", word == "INPUT" ? fmt::format("  {:28}A .dat file", word) : line);
    }
    fmt::print("Settings, with their values in [ ]:\n{}\nIn the window:\n{}",
               voxlab::describe(settings), keys);
}

void on_key_or_screenshot(unsigned char key, int x, int y) {
    if (key == 'h' || key == 'H') fmt::print("{}", keys);
    if (key == 's' || key == 'S') {
        voxlab::save_screenshot([] {
            // A key can arrive before GLUT's first call of on_reshape().
            on_reshape(glutGet(GLUT_WINDOW_WIDTH), glutGet(GLUT_WINDOW_HEIGHT));
            draw_picture(0);
        });
    }
    on_key(key, x, y);
}

void run(int argc, char** argv) {
    const voxlab::Options options =
        voxlab::parse_options({argv, argv + argc}, "A ray caster from scratch");
    auto stage = static_cast<Stage>(state.stage - 1);
    Mistake mistake = Mistake::none;
    voxlab::Settings settings;
    settings.add("stage", stage, {"entry", "exit", "slice", "unlit", "lit"},
                 "What to show, as the keys 1 to 5 do");
    settings.add("mistake", mistake, {"none", "clockwise", "default_filter"},
                 "A common mistake, made on purpose");
    if (!options.help.empty()) return print_help(options, settings);
    if (options.present || !options.raw.empty() || options.pick) {
        throw voxlab::UsageError("this lesson has no --present, --raw or --pick; see its --help");
    }
    for (const std::string& assignment : options.assignments) {
        voxlab::apply_assignment(settings, assignment);
    }
    state.stage = static_cast<int>(stage) + 1;
    state.window = options.size.value_or(state.window);
    state.angles += options.turn;
    state.angles.y = glm::clamp(state.angles.y, -89.0f, 89.0f);
    state.distance = glm::clamp(state.distance / options.zoom, 0.001f, 50.0f);

    const Path course = voxlab::course_folder(), folder = course / "lessons/36_from_scratch";
    const Path file =
        options.input.empty() ? course / "datasets/small_head.dat" : Path(options.input);
    const Volume volume = read_volume(file);
    if (!options.screenshot.empty() && std::filesystem::exists(options.screenshot) &&
        std::filesystem::equivalent(file, options.screenshot)) {
        fail(file, "is the input, so the picture cannot be saved there");
    }

    if (options.wants_window() && voxlab::has_display()) {
        // Where GLUT would only stop, the library says what the machine lacks and how to get it.
        voxlab::open_glut_window(voxlab::Pipeline::core, {1, 1}, "voxlab");
        glutDestroyWindow(glutGetWindow());  // GLUT stays: an X server with no client resets.
        glutMainLoopEvent();

        open_window();
        set_up(volume, folder);
        make_mistake(mistake);
        glutKeyboardFunc(on_key_or_screenshot);
        return glutMainLoop();
    }

    const voxlab::HeadlessContext context(voxlab::Pipeline::core);
    voxlab::Framebuffer picture({GL_RGBA8});
    const voxlab::Frame frame = picture.frame(state.window);
    set_up(volume, folder);
    make_mistake(mistake);
    on_reshape(frame.size.x, frame.size.y);
    const auto draw = [&](bool dragging) {
        state.dragging = dragging;
        draw_picture(frame.framebuffer);
        voxlab::check_gl("drawing");
    };
    voxlab::run_batch(
        options, [&] { draw(options.drag); },
        [&] {
            draw(false);
            return frame.read();
        });
}

}  // namespace

int main(int argc, char** argv) {
    return voxlab::exit_status_of([&] { run(argc, argv); });
}

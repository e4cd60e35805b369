#include "launch/bare.hpp"

#include <cstdlib>

#include "base/error.hpp"
#include "base/platform.hpp"
#include "gl/framebuffer.hpp"
#include "gl/headless.hpp"
#include "launch/batch.hpp"

namespace voxlab {

void handle_options(int argc, char** argv, const char* description,
                    const std::function<void()>& start, const std::function<void()>& draw) {
    bool window_wanted = false;
    const int status = exit_status_of([&] {
        const Options options = parse_options({argv, argv + argc}, description, ProgramKind::bare);
        if (!options.help.empty()) return fmt::print("{}", options.help);

        const glm::ivec2 size = options.size.value_or(glm::ivec2(800, 600));
        window_wanted = options.wants_window() && has_display();
        if (window_wanted) return glutInitWindowSize(size.x, size.y);

        const HeadlessContext context(Pipeline::fixed);
        Framebuffer picture({GL_RGBA8});
        picture.frame(size).bind();
        start();
        run_batch(options, draw, [&] {
            draw();
            check_gl("drawing");
            return picture.frame().read();
        });
    });
    if (!window_wanted) std::exit(status);
}

void save_screenshot(const std::function<void()>& draw) {
    draw();
    const Frame window{.size = {glutGet(GLUT_WINDOW_WIDTH), glutGet(GLUT_WINDOW_HEIGHT)}};
    exit_status_of([&] { save_new_screenshot(window.read(), program_path().stem().string()); });
    glutSwapBuffers();  // Until a frame is ended, Mesa does not notice that the window is resized.
}

}  // namespace voxlab

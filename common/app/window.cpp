#include "app/window.hpp"

#include <GL/freeglut.h>
#include <imgui.h>
#include <imgui_impl_glut.h>

#include <exception>

#include "base/text.hpp"
#include "gl/glut_window.hpp"
#include "ui/gui.hpp"

namespace voxlab {
namespace {

struct Window {
    std::unique_ptr<WindowContents> contents;
    std::exception_ptr failure;
    int frames_owed = 0;  ///< ImGui shows the effect of an event a frame or two after it.
};

/// GLUT's callbacks carry no pointer of ours, so they find the window here.
Window* window = nullptr;

/// Does `work`. An exception cannot pass through GLUT, so it waits until the main loop has ended.
template <class Work>
void guarded(const Work& work) {
    if (window->failure || !window->contents) return;
    try {
        work(*window->contents);
    } catch (...) {
        window->failure = std::current_exception();
        glutLeaveMainLoop();
    }
}

void redraw() {
    window->frames_owed = 2;
    glutPostRedisplay();
}

void on_display() {
    guarded([](WindowContents& contents) {
        contents.display(ImGui_ImplGLUT_NewFrame);
        glutSwapBuffers();
        if (contents.tick()) window->frames_owed = 2;
        if (--window->frames_owed > 0) glutPostRedisplay();
    });
}

void on_timer(int /*unused*/) {
    guarded([](WindowContents& contents) {
        if (contents.tick()) redraw();
        glutTimerFunc(50, on_timer, 0);
    });
}

void on_reshape(int width, int height) {
    guarded([&](WindowContents& contents) { contents.resize({width, height}); });
    redraw();
}

/// ImGui sees only the state at each frame, and would miss a click or a key that came and went
/// between two. So each of those gets a frame at once.
void show_at_once() {
    on_display();
    redraw();
}

/// ImGui's back end asks for these only after a key, and X then gives the state before that key.
/// Left to itself, it would think that Ctrl is down when it has just come up.
void tell_modifiers() {
    const bool ctrl = (glutGetModifiers() & GLUT_ACTIVE_CTRL) != 0;
    const bool shift = (glutGetModifiers() & GLUT_ACTIVE_SHIFT) != 0;
#if IMGUI_VERSION_NUM >= 18900
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Ctrl, ctrl);
    ImGui::GetIO().AddKeyEvent(ImGuiMod_Shift, shift);
#else
    ImGui::GetIO().KeyCtrl = ctrl;
    ImGui::GetIO().KeyShift = shift;
#endif
}

void on_button(int button, int state, int x, int y) {
    if (button > GLUT_RIGHT_BUTTON) return;
    tell_modifiers();
    if (state == GLUT_UP) on_display();  // A drag's last move counts before it ends.
    ImGui_ImplGLUT_MouseFunc(button, state, x, y);
    guarded([&](WindowContents& contents) {
        contents.button(button == GLUT_LEFT_BUTTON, state == GLUT_DOWN, {x, y});
    });
    show_at_once();
}

void on_motion(int x, int y) {
    ImGui_ImplGLUT_MotionFunc(x, y);
    guarded([&](WindowContents& contents) { contents.move({x, y}); });
    redraw();
}

void on_wheel(int wheel, int direction, int x, int y) {
    tell_modifiers();
    ImGui_ImplGLUT_MouseWheelFunc(wheel, direction, x, y);
    guarded([&](WindowContents& contents) { contents.scroll(direction, {x, y}); });
    redraw();
}

void on_key(unsigned char key, int x, int y) {
    constexpr unsigned char escape = 27;
    if (key == escape && window->contents && (window->contents->dismiss() || close_menus()))
        return show_at_once();
    if (ImGui::GetIO().WantTextInput) {
        tell_modifiers();
        ImGui_ImplGLUT_KeyboardFunc(key, x, y);
        return show_at_once();
    }
    if (key == escape) return glutLeaveMainLoop();

    char letter = lower_case(std::string(1, static_cast<char>(key)))[0];
    // Programs differ over which of these two means "redo".
    if (letter == control('z') && (glutGetModifiers() & GLUT_ACTIVE_SHIFT) != 0)
        letter = control('y');
    guarded([&](WindowContents& contents) { contents.key(letter); });
    redraw();
}

void on_key_up(unsigned char key, int x, int y) {
    ImGui_ImplGLUT_KeyboardUpFunc(key, x, y);
    if (ImGui::GetIO().WantTextInput) show_at_once();
}

int page_direction(int key) {
    if (key == GLUT_KEY_RIGHT || key == GLUT_KEY_DOWN || key == GLUT_KEY_PAGE_DOWN) return 1;
    return key == GLUT_KEY_LEFT || key == GLUT_KEY_UP || key == GLUT_KEY_PAGE_UP ? -1 : 0;
}

void on_special_key(int key, int x, int y) {
    if (key == GLUT_KEY_F11) return glutFullScreenToggle();
    if (page_direction(key) != 0 && !ImGui::GetIO().WantTextInput) {
        guarded([&](WindowContents& contents) { contents.turn_page(page_direction(key)); });
        return redraw();
    }
    ImGui_ImplGLUT_SpecialFunc(key, x, y);
    show_at_once();
}

void on_special_key_up(int key, int x, int y) {
    ImGui_ImplGLUT_SpecialUpFunc(key, x, y);
    if (ImGui::GetIO().WantTextInput) show_at_once();
}

/// freeGLUT destroys the context before the main loop returns, so OpenGL objects must go here.
void on_close() {
    ImGui_ImplGLUT_Shutdown();
    window->contents.reset();
}

}  // namespace

float desk_scale(int height) {
    return glm::max(1.0f, glm::floor(height / 540.0f) / 2);
}

float lecture_scale(int height) {
    return glm::max(1.25f, height / 600.0f);
}

void run_in_window(const WindowPlan& plan,
                   const std::function<std::unique_ptr<WindowContents>()>& make_contents) {
    open_glut_window(plan.pipeline, plan.full_screen ? screen_size() : plan.size,
                     plan.title + " - voxlab");
    if (plan.full_screen) glutFullScreen();
    Window state{make_contents()};
    window = &state;

    ImGui_ImplGLUT_Init();
#if IMGUI_VERSION_NUM >= 18700
    // It would hold events back for later frames, which a window at rest never draws.
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
#endif

    glutDisplayFunc(on_display);
    glutReshapeFunc(on_reshape);
    glutMouseFunc(on_button);
    glutMotionFunc(on_motion);
    glutPassiveMotionFunc(on_motion);
    glutMouseWheelFunc(on_wheel);
    glutKeyboardFunc(on_key);
    glutKeyboardUpFunc(on_key_up);
    glutSpecialFunc(on_special_key);
    glutSpecialUpFunc(on_special_key_up);
    glutCloseFunc(on_close);
    glutTimerFunc(50, on_timer, 0);
    glutMainLoop();

    window = nullptr;
    if (state.failure) std::rethrow_exception(state.failure);
}

}  // namespace voxlab

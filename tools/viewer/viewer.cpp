#include "viewer.hpp"

#include <imgui.h>

#include <utility>

#include "base/error.hpp"
#include "toolbar.hpp"
#include "ui/caption.hpp"
#include "ui/message.hpp"

namespace voxlab {

Viewer::Viewer(std::vector<DemoStep> steps, int first, float scale)
    : gui_(Pipeline::core, scale),
      view_(steps[first].view),
      step_(first),
      panel_shown_(steps[first].caption.empty()) {
    adopt({steps[first].input, steps[first].opened});
    if (!steps[first].caption.empty()) steps_ = std::move(steps);
}

/// GLUT cannot hold a window back from closing, to ask. So edits are kept without asking.
Viewer::~Viewer() {
    if (has_had_user_) leave_document();
}

void Viewer::leave_document() {
    try {
        if (const std::optional<Path> kept = document().keep_unsaved_edits()) {
            news_.tell("Unsaved edits are kept in " + kept->string());
        }
    } catch (const std::exception& error) {
        news_.complain(std::string(error.what()) +
                       "; the unsaved scene goes to the terminal instead");
        news_.attempt([&] { fmt::print("{}", document().text(".")); });
        std::fflush(stdout);
    }
}

void Viewer::adopt(Document opened) {
    if (workspace_) leave_document();
    panel_.reset();
    workspace_.emplace(std::move(opened), picture_, view_);
    panel_.emplace(document(), view_, news_);
}

/// Returns the part of the window that they leave.
Rect Viewer::draw_controls(glm::ivec2 size) {
    glm::vec2 low(0), high = size;
    if (panel_shown_) {
        high -= glm::vec2(glm::round(SidePanel::width * gui_scale()), toolbar_height());
        const std::optional<Command> in_toolbar = draw_toolbar(document(), view_);
        const std::optional<Command> in_panel =
            panel_->draw({high.x, toolbar_height()}, picture_.status());
        if (in_toolbar || in_panel) asked_ = in_toolbar ? in_toolbar : in_panel;
    }
    if (presenting())
        low.y = draw_caption(steps_[step_].caption, step_, std::ssize(steps_), high.x);
    if (dialog_ && !dialog_->draw()) {
        last_folder_ = dialog_->folder();
        dialog_.reset();
    }
    return {low / glm::vec2(size), glm::max(high, low + 1.0f) / glm::vec2(size)};
}

void Viewer::draw_messages() {
    const Overlay picture = workspace_->picture();
    help_shown_ ? draw_message(viewer_keys, ink::white, picture) : news_.draw(picture);
    if (loading_) {
        const std::string words = "Opening " + Path(loading_->name()).filename().string();
        if (draw_progress(words, loading_->progress(), picture)) loading_.reset();
    } else if (export_) {
        const std::string words = "Saving " + export_->target().filename().string();
        if (draw_progress(words, export_->progress(), picture)) export_.reset();
    }
}

void Viewer::draw(const Frame& window, void (*read_input)()) {
    gui_.begin(window.size, read_input);
    workspace_->lay_out(window, draw_controls(window.size));
    workspace_->draw(window);
    draw_messages();
    window.bind();
    gui_.end();
    check_gl("drawing the window");
}

Image Viewer::photograph(glm::ivec2 size) {
    Framebuffer window({GL_RGBA8});
    // ImGui takes a frame or two to find the size of some things.
    for (int frame = 0; frame < 3; ++frame) {
        draw(window.frame(size));
        picture_.finish();
    }
    return window.frame().read();
}

void Viewer::continue_background_work() {
    if (loading_ && loading_->finished() && !dialog_) {  // A dialog is about the open document.
        news_.attempt([&] {
            Loading::Result result = loading_->take();
            news_.tell("Opened " + loading_->name());
            adopt({result.input, loading_->name()});
            techniques_.adopt(Technique::cpu, std::move(result.cpu));
        });
        loading_.reset();
    }
    if (!export_) return;
    bool goes_on = false;
    news_.attempt([&] {
        export_->work(techniques_);
        goes_on = !export_->finished();
        if (!goes_on) news_.tell("Saved " + export_->target().string());
    });
    if (!goes_on) export_.reset();
}

bool Viewer::tick() {
    has_had_user_ = true;
    const bool busy = asked_ || loading_ || export_ || (dialog_ && dialog_->needs_frames());
    if (asked_) news_.attempt([&] { run(*std::exchange(asked_, std::nullopt)); });
    continue_background_work();

    const bool let_go =
        !ImGui::IsAnyMouseDown() && !ImGui::IsAnyItemActive() && !workspace_->gliding();
    const bool edited = let_go && looked_after_.changed(document().scene);
    if (edited) {
        document().settle();
        news_.attempt([&] { document().keep_unsaved_edits(); });
    }
    return news_.expire() || busy || edited || workspace_->has_work();
}

void Viewer::button(bool left, bool down, glm::ivec2 position) {
    if (!down) return workspace_->release(position);
    news_.clear();
    const bool on_progress_bar = (loading_ || export_) && ImGui::GetIO().WantCaptureMouse;
    if (!gui_is_busy() && !on_progress_bar) workspace_->press(left, position);
}

void Viewer::scroll(int notches, glm::ivec2 position) {
    if (!gui_is_busy()) workspace_->scroll(notches, position);
}

void Viewer::key(char letter) {
    if (letter == ' ') return turn_page(1);
    const std::optional<Command> command = command_for(letter);
    if (command && !dialog_) news_.attempt([&] { run(*command); });
}

void Viewer::turn_page(int direction) {
    const int next = step_ + direction;
    if (dialog_ || next < 0 || next >= std::ssize(steps_)) return;
    news_.attempt([&] {
        const DemoStep& step = steps_[next];
        const Scene before = document().scene;
        adopt({step.input, step.opened});
        view_ = step.view;
        step_ = next;
        if (before.volume != step.input.scene.volume) return;
        camera() = before.camera;
        workspace_->glide_to(step.input.scene.camera, 1.2f);
    });
}

bool Viewer::dismiss() {
    if (dialog_) {
        dialog_->cancel();
    } else if (loading_) {
        loading_.reset();
    } else if (export_) {
        news_.tell("Stopped saving " + export_->target().string());
        export_.reset();
    } else {
        return std::exchange(help_shown_, false);
    }
    return true;
}

}  // namespace voxlab

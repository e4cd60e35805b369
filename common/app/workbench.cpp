#include "app/workbench.hpp"

#include <imgui.h>

#include "app/panel.hpp"
#include "base/text.hpp"
#include "launch/batch.hpp"
#include "settings/assignments.hpp"
#include "ui/caption.hpp"
#include "ui/message.hpp"

namespace voxlab {

Workbench::Workbench(std::vector<Slide> slides, const About& about, std::string program,
                     float scale)
    : slides_(std::move(slides)),
      about_(about),
      program_(std::move(program)),
      gui_(about.pipeline, scale),
      panel_width_(static_cast<int>(panel_width * scale)) {
    show(0);
    panel_shown_ = !presenting();
}

void Workbench::show(int slide) {
    staged_ = slides_[slide].prepare();
    slide_ = slide;
    Lesson* lesson = staged_.lesson.get();
    stage_.emplace(*lesson, about_.pipeline, glm::ivec2(1));
    mouse_.emplace(lesson->orbit_camera(), std::bind_front(&Lesson::on_pointer, lesson));
    first_settings_ = current_assignments(lesson->settings);
}

void Workbench::turn_page(int direction) {
    const int next = slide_ + direction;
    if (next < 0 || next >= std::ssize(slides_)) return;
    print_changed_settings();
    try {
        show(next);
    } catch (const Error& error) {
        slide_ = next;  // The lecture can go on past it.
        slides_[next].caption = error.what();
    }
}

int Workbench::panel_left() const {
    return size_.x - (panel_shown_ && size_.x > panel_width_ ? panel_width_ : 0);
}

/// A figure keeps the shape that it has in its chapter, for which it was framed.
Rect Workbench::picture_part() const {
    const glm::vec2 window = size_;
    const glm::vec2 room(panel_left(), glm::max(size_.y - caption_height_, 1));
    glm::vec2 size = room;
    if (presenting()) {
        const glm::vec2 fits = room / glm::vec2(staged_.size);
        size = glm::vec2(staged_.size) * glm::min(fits.x, fits.y);
    }
    const glm::vec2 corner = glm::vec2(0, window.y - room.y) + (room - size) / 2.0f;
    return {corner / window, (corner + size) / window};
}

bool Workbench::over_picture(glm::ivec2 position) const {
    return picture().contains(position) && !gui_is_busy();
}

void Workbench::note_change(bool changed) {
    if (!changed) return;
    stage_->mark_changed();
    news_.clear();
}

void Workbench::display(void (*read_input)()) {
    Lesson& lesson = *staged_.lesson;
    gui_.begin(size_, read_input);
    if (presenting()) {
        caption_height_ =
            draw_caption(slides_[slide_].caption, slide_, std::ssize(slides_), panel_left());
    }
    stage_->resize(picture().size());
    if (panel_left() < size_.x) {
        const std::string status =
            fmt::format("H: help   |   {}", news_.empty() ? stage_->timing() : news_);
        note_change(draw_panel(lesson, {about_.title, status}, panel_left()));
    }
    stage_->work(ImGui::IsAnyMouseDown());

    lesson.annotate(picture());
    if (const std::string error = lesson.shaders.error(); !error.empty()) {
        draw_message(error, ink::orange, picture());
    } else if (help_shown_) {
        draw_message(window_keys, ink::white, picture());
    }
    const Frame window{.size = size_};
    if (presenting()) window.clear(glm::vec3(0));
    stage_->picture().copy_to(window.pane(picture_part()));
    window.bind();
    gui_.end();
    check_gl("drawing the window");
}

bool Workbench::tick() {
    note_change(staged_.lesson->advance(glm::min(since_tick_.milliseconds() / 1000, 0.25f)));
    since_tick_ = {};
    if (since_reload_.milliseconds() > 250) {
        note_change(staged_.lesson->shaders.reload());
        since_reload_ = {};
    }
    return stage_->has_work(ImGui::IsAnyMouseDown());
}

void Workbench::button(bool left, bool down, glm::ivec2 position) {
    if (!down) mouse_->release();
    if (down && over_picture(position)) note_change(mouse_->press(left, position, picture()));
}

void Workbench::move(glm::ivec2 position) {
    if (mouse_->dragging() || over_picture(position)) {
        note_change(mouse_->move(position, picture()));
    }
}

void Workbench::scroll(int notches, glm::ivec2 position) {
    if (over_picture(position)) note_change(mouse_->scroll(notches));
}

void Workbench::key(char letter) {
    switch (letter) {
        case 'h': help_shown_ = !help_shown_; break;
        case 'p': panel_shown_ = !panel_shown_; break;
        case 'r': reset(); break;
        case 's': save_screenshot(); break;
        default: note_change(staged_.lesson->on_key(letter));
    }
}

void Workbench::save_screenshot() {
    // A folder that cannot be written to is no reason to lose the window.
    try {
        stage_->resize(picture().size());
        const Image image =
            stage_->screenshot(gui_, std::bind_front(&Lesson::annotate, staged_.lesson.get()));
        print_changed_settings();
        news_ = save_new_screenshot(image, program_);
    } catch (const Error& error) {
        news_ = error.what();
        notice(news_);
    }
}

void Workbench::print_changed_settings() const {
    const std::vector<std::string> now = current_assignments(staged_.lesson->settings);
    std::string options;
    for (std::size_t i = 0; i < now.size(); ++i) {
        if (now[i] != first_settings_[i]) options += " --set " + shell_quoted(now[i]);
    }
    if (!options.empty()) fmt::print("To come back to this picture, add:{}\n", options);
    std::fflush(stdout);
}

void Workbench::reset() {
    print_changed_settings();  // So that a slip of the finger loses no carefully edited curve.
    const Settings& settings = staged_.lesson->settings;
    for (std::size_t i = 0; i < first_settings_.size(); ++i) {
        if (current_assignments(settings)[i] != first_settings_[i]) {
            apply_assignment(settings, first_settings_[i]);
        }
    }
    note_change(true);
}

}  // namespace voxlab

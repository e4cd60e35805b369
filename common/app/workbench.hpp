// All that is in a lesson's window, and how it answers the user.
#pragma once

#include <optional>

#include "app/lesson.hpp"
#include "app/mouse.hpp"
#include "app/stage.hpp"
#include "app/window.hpp"

namespace voxlab {

/// In points.
constexpr int panel_width = 320;

constexpr const char* window_keys =
    "  Drag: turn\n"
    "  Right-drag: pan\n"
    "  Wheel: zoom\n"
    "  Ctrl+click a slider: type a number\n"
    "  R: reset the camera and the settings\n"
    "  S: save a screenshot under a new name\n"
    "  P: hide or show the panel\n"
    "  Arrows, Page Up, Page Down: with --present, another figure\n"
    "  F11: full screen\n"
    "  H: hide or show this help\n"
    "  Esc: quit\n";

/// A lesson that is set up, and the size of picture that it was set up for.
struct StagedLesson {
    std::unique_ptr<Lesson> lesson;
    glm::ivec2 size{0};
};

/// A window has one slide with no caption, unless it is a presentation.
struct Slide {
    std::string caption;
    std::function<StagedLesson()> prepare;
};

class Workbench : public WindowContents {
public:
    Workbench(std::vector<Slide> slides, const About& about, std::string program, float scale);

    void display(void (*read_input)()) override;
    bool tick() override;
    void resize(glm::ivec2 size) override { size_ = glm::max(size, 1); }
    void button(bool left, bool down, glm::ivec2 position) override;
    void move(glm::ivec2 position) override;
    void scroll(int notches, glm::ivec2 position) override;
    void key(char letter) override;
    void turn_page(int direction) override;

private:
    void show(int slide);
    bool presenting() const { return !slides_[slide_].caption.empty(); }
    int panel_left() const;
    Rect picture_part() const;
    Overlay picture() const { return Overlay(size_).pane(picture_part()); }
    bool over_picture(glm::ivec2 position) const;
    void note_change(bool changed);
    void save_screenshot();
    void print_changed_settings() const;
    void reset();

    std::vector<Slide> slides_;
    int slide_ = 0;
    About about_;
    std::string program_;
    Gui gui_;

    StagedLesson staged_;
    std::optional<Stage> stage_;
    std::optional<Mouse> mouse_;
    std::vector<std::string> first_settings_;

    std::string news_;
    glm::ivec2 size_{1};
    int panel_width_;
    int caption_height_ = 0;
    bool panel_shown_ = true;
    bool help_shown_ = false;
    Stopwatch since_tick_;
    Stopwatch since_reload_;
};

}  // namespace voxlab

// Keeps a picture, and decides how finely to draw it: a quick draft while things change, as coarse
// as this machine needs, and the full picture once they rest.
#pragma once

#include <optional>

#include "app/drawable.hpp"
#include "base/stopwatch.hpp"
#include "gl/framebuffer.hpp"
#include "ui/gui.hpp"
#include "ui/overlay.hpp"

namespace voxlab {

class Stage {
public:
    Stage(Drawable& drawable, Pipeline pipeline, glm::ivec2 size, float draft_milliseconds = 45);

    void resize(glm::ivec2 size);
    void mark_changed();
    bool finished() const { return state_ == State::finished; }

    /// A window's share of drawing: a draft after a change, and some of the full picture at rest.
    /// A user who still holds a button is likely to move again, so then rest comes later.
    void work(bool button_held);

    /// Whether the window should be drawn again: to work, or to show that the work is done.
    bool has_work(bool button_held) const;

    /// Brings the whole picture up to date, in about the time that a draft may take.
    void draft();
    void finish();

    /// The full picture, with what `annotate` writes on it.
    Image screenshot(const Gui& gui, const std::function<void(const Overlay&)>& annotate);

    Frame picture() { return picture_.frame(size_); }

    /// "draft", or how long the full picture took.
    std::string timing() const;

private:
    enum class State { outdated, drafted, finished };

    bool at_rest(bool button_held) const;
    void draw(const Frame& frame);
    /// Draws the next part of the full picture, or all that remains of it.
    void refine();

    Drawable& drawable_;
    Pipeline pipeline_;
    glm::ivec2 size_;
    Framebuffer picture_;
    Framebuffer draft_;
    State state_ = State::outdated;
    bool has_just_drawn_ = false;
    Stopwatch since_draft_;
    float draft_milliseconds_;
    float draft_scale_;  ///< A draft's width, as a fraction of the picture's.
    std::optional<BandSchedule> bands_;
    float refining_milliseconds_ = 0;
    float full_milliseconds_ = 0;
};

}  // namespace voxlab

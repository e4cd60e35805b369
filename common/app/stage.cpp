#include "app/stage.hpp"

#include <fmt/format.h>

namespace voxlab {
namespace {

constexpr float band_milliseconds = 100;

/// Undoes what a shader lesson may have switched on.
void reset_core_state() {
    for (const GLenum feature : {GL_BLEND, GL_DEPTH_TEST, GL_CULL_FACE, GL_STENCIL_TEST}) {
        glDisable(feature);
    }
    glBlendEquation(GL_FUNC_ADD);
    glDepthFunc(GL_LESS);
    glDepthMask(GL_TRUE);
    glCullFace(GL_BACK);
    glFrontFace(GL_CCW);
    glActiveTexture(GL_TEXTURE0);
    glUseProgram(0);
}

}  // namespace

Stage::Stage(Drawable& drawable, Pipeline pipeline, glm::ivec2 size, float draft_milliseconds)
    : drawable_(drawable),
      pipeline_(pipeline),
      size_(size),
      picture_({deep_color_storage()}, Framebuffer::Depth::with_stencil),
      draft_({deep_color_storage()}, Framebuffer::Depth::with_stencil),
      draft_milliseconds_(draft_milliseconds),
      draft_scale_(drawable.draws_in_bands() ? 0.25f : 1) {}

void Stage::resize(glm::ivec2 size) {
    if (size != size_) mark_changed();
    size_ = size;
}

void Stage::mark_changed() {
    state_ = State::outdated;
    bands_.reset();
    refining_milliseconds_ = 0;
}

bool Stage::at_rest(bool button_held) const {
    return since_draft_.milliseconds() > (button_held ? 600 : 150);
}

void Stage::work(bool button_held) {
    has_just_drawn_ = state_ == State::outdated || (!finished() && at_rest(button_held));
    if (has_just_drawn_) state_ == State::outdated ? draft() : refine();
}

bool Stage::has_work(bool button_held) const {
    return state_ == State::outdated || (at_rest(button_held) && (has_just_drawn_ || !finished()));
}

void Stage::draw(const Frame& frame) {
    frame.bind();
    if (pipeline_ == Pipeline::fixed) glPushAttrib(GL_ALL_ATTRIB_BITS);
    drawable_.draw(frame);
    frame.bind();
    pipeline_ == Pipeline::fixed ? glPopAttrib() : reset_core_state();
    glFinish();  // OpenGL only queues its work; wait for it, or the clock would measure nothing.
    check_gl("drawing");
}

void Stage::draft() {
    const Stopwatch stopwatch;
    if (draft_scale_ == 1 && !drawable_.wants_draft()) {
        // The last picture was quick, but one new setting can make this one take seconds. Then it
        // is left half drawn for now, and the next draft will be smaller.
        state_ = State::drafted;
        do {
            refine();
        } while (!finished() && stopwatch.milliseconds() < 2 * band_milliseconds);
    } else {
        Frame frame = draft_.frame(glm::max(glm::ivec2(glm::vec2(size_) * draft_scale_), 1));
        frame.coarse = true;
        if (drawable_.draws_in_bands() && !is_software_driver()) {
            for (BandSchedule bands; !bands.finished();)
                bands.draw_next(frame, band_milliseconds, [&](const Frame& band) { draw(band); });
        } else {
            draw(frame);
        }
        frame.copy_to(picture());
        state_ = State::drafted;
    }
    // Time goes with the number of pixels, and so with the square of the scale.
    const float change = glm::sqrt(draft_milliseconds_ / stopwatch.milliseconds());
    if (change < 0.9f || change > 1.1f) {
        draft_scale_ = glm::clamp(draft_scale_ * glm::clamp(change, 0.4f, 1.3f), 0.05f, 1.0f);
    }
    since_draft_ = {};
}

void Stage::refine() {
    const Stopwatch stopwatch;
    if (drawable_.draws_in_bands()) {
        if (!bands_) bands_.emplace(drawable_.passes());
        bands_->draw_next(picture(), band_milliseconds, [&](const Frame& band) { draw(band); });
    } else {
        draw(picture());
    }
    refining_milliseconds_ += stopwatch.milliseconds();
    if (drawable_.draws_in_bands() && !bands_->finished()) return;

    state_ = State::finished;
    full_milliseconds_ = refining_milliseconds_;
    const float affordable = glm::sqrt(draft_milliseconds_ / full_milliseconds_);
    draft_scale_ = glm::clamp(affordable, draft_scale_, 1.0f);
}

void Stage::finish() {
    while (!finished()) refine();
}

std::string Stage::timing() const {
    return finished() ? fmt::format("drawn in {:.0f} ms", full_milliseconds_) : "draft";
}

Image Stage::screenshot(const Gui& gui, const std::function<void(const Overlay&)>& annotate) {
    finish();
    const Frame copy = draft_.frame(size_);
    picture().copy_to(copy);
    gui.begin(size_);
    annotate(Overlay(size_));
    copy.bind();
    gui.end();
    check_gl("drawing the labels");
    return copy.read();
}

}  // namespace voxlab

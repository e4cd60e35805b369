#include "gl/frame.hpp"

#include <algorithm>

#include "base/stopwatch.hpp"

namespace voxlab {

Rows Frame::rows() const {
    return {glm::clamp(band.first - origin.y, 0, size.y),
            glm::clamp(band.end - origin.y, 0, size.y)};
}

Frame Frame::pane(const Rect& part) const {
    const glm::ivec2 low = glm::round(part.min * glm::vec2(size));
    const glm::ivec2 high = glm::round(part.max * glm::vec2(size));
    return {framebuffer, glm::max(high - low, 1), origin + low, coarse, band, true, pass};
}

void Frame::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(origin.x, origin.y, size.x, size.y);
    glEnable(GL_SCISSOR_TEST);
    glScissor(origin.x, origin.y + rows().first, size.x, rows().count());
}

void Frame::clear(glm::vec4 color) const {
    bind();
    glClearColor(color.r, color.g, color.b, color.a);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
}

void Frame::copy_to(const Frame& other, GLenum filter) const {
    other.bind();
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    const glm::ivec2 end = origin + size;
    const glm::ivec2 other_end = other.origin + other.size;
    glBlitFramebuffer(origin.x, origin.y, end.x, end.y, other.origin.x, other.origin.y, other_end.x,
                      other_end.y, GL_COLOR_BUFFER_BIT, size == other.size ? GL_NEAREST : filter);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, other.framebuffer);
}

Image Frame::read() const {
    Image image(size);
    std::ranges::copy(read_with_alpha(), image.begin());  // WebGL reads floats only four at a time.
    return image;
}

Raster<glm::vec4> Frame::read_with_alpha() const {
    Raster<glm::vec4> pixels(size);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
    glReadPixels(origin.x, origin.y, size.x, size.y, GL_RGBA, GL_FLOAT, pixels.data());
    return pixels;
}

void BandSchedule::draw_next(Frame frame, float milliseconds,
                             const std::function<void(const Frame&)>& draw) {
    frame.band = {frame.origin.y + next_row_, frame.origin.y + next_row_ + height_};
    frame.pass = pass_;
    next_row_ += height_;
    if (next_row_ >= frame.size.y) {
        next_row_ = 0;
        ++pass_;
    }
    const Stopwatch stopwatch;
    draw(frame);
    glFinish();

    // Empty rows are quick and say little about those to come, so the bands grow only gradually.
    // Drivers share a picture between cores in tiles, so very thin bands would waste most of them.
    const float change = glm::clamp(milliseconds / stopwatch.milliseconds(), 0.25f, 2.0f);
    height_ = glm::clamp(static_cast<int>(height_ * change) / 4 * 4, 8, 256);
}

}  // namespace voxlab

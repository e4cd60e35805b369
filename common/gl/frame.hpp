// The rectangle of pixels that a picture is drawn into.
#pragma once

#include <GL/glew.h>

#include <climits>

#include "base/rect.hpp"
#include "image/image.hpp"

namespace voxlab {

/// Rows from `first` up to, but not including, `end`.
struct Rows {
    int first = 0;
    int end = INT_MAX / 2;

    int count() const { return glm::max(end - first, 0); }
};

struct Frame {
    GLuint framebuffer = 0;  ///< 0 is the window.
    glm::ivec2 size{0};
    glm::ivec2 origin{0};  ///< Its lower left corner within the framebuffer.

    /// The user is dragging: this frame has fewer pixels than the window, and speed comes first.
    bool coarse = false;

    /// A slow picture is drawn a band at a time. These are the framebuffer's rows wanted now.
    Rows band;

    bool is_pane = false;  ///< It is one of several side by side.

    /// Which time round this is, for a picture that gets better each time that it is drawn.
    int pass = 0;

    float aspect() const { return static_cast<float>(size.x) / size.y; }

    /// The part of the band that lies in this frame, counted from the frame's own bottom row.
    Rows rows() const;

    /// A part of this frame, for pictures side by side.
    Frame pane(const Rect& part) const;

    /// Sends all drawing here, and nowhere outside the frame or the band.
    void bind() const;

    /// Binds the frame, and clears its colour, depth and stencil.
    void clear(glm::vec4 color) const;
    void clear(glm::vec3 color) const { clear({color, 1}); }

    /// Stretches this frame's pixels over another's. Leaves that one bound.
    void copy_to(const Frame& other, GLenum filter = GL_LINEAR) const;

    Image read() const;
    Raster<glm::vec4> read_with_alpha() const;
};

/// Draws `frame` in bands of at most about `milliseconds` each, as measured on the bands before.
/// Windows ends a program whose one draw call takes two seconds, and a user waits for less.
class BandSchedule {
public:
    /// The whole frame is drawn `passes` times.
    explicit BandSchedule(int passes = 1) : passes_(passes) {}

    bool finished() const { return pass_ >= passes_; }
    float progress(int rows) const {
        return (pass_ + static_cast<float>(next_row_) / rows) / passes_;
    }
    void draw_next(Frame frame, float milliseconds, const std::function<void(const Frame&)>& draw);

private:
    int passes_;
    int pass_ = 0;
    int next_row_ = 0;
    int height_ = 32;
};

}  // namespace voxlab

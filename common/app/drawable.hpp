#pragma once

#include "gl/frame.hpp"

namespace voxlab {

/// Anything that can draw a picture, coarsely or in full.
class Drawable {
public:
    Drawable() = default;
    Drawable(const Drawable&) = delete;
    Drawable& operator=(const Drawable&) = delete;
    virtual ~Drawable() = default;

    /// Draws the picture. The frame is bound and holds floats; blending, the depth test and culling
    /// are off. It is called only when something has changed.
    virtual void draw(const Frame& frame) = 0;

    /// Whether draw() may be called once for each band of rows, so that a slow picture sharpens
    /// piece by piece while the window keeps answering.
    virtual bool draws_in_bands() const { return false; }

    /// How often the full picture is to be drawn in bands, as Frame::pass counts.
    virtual int passes() const { return 1; }

    /// Whether a change must be drawn coarsely first even where pixels are cheap, because the
    /// full picture needs work that does not shrink with the frame, such as filling textures.
    virtual bool wants_draft() const { return false; }
};

}  // namespace voxlab

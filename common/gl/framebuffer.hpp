// Textures that can be drawn into. Lesson 19 makes these calls by hand.
#pragma once

#include <vector>

#include "gl/frame.hpp"
#include "gl/texture.hpp"

namespace voxlab {

class Framebuffer {
public:
    enum class Depth { none, with_stencil };

    /// One colour texture for each of `storages`; a shader's outputs go to them in order.
    explicit Framebuffer(std::vector<GLenum> storages = {GL_RGBA32F}, Depth depth = Depth::none)
        : storages_(std::move(storages)), wanted_depth_(depth) {}

    /// The whole framebuffer as a frame of `size`. A new size makes new, unfilled textures.
    Frame frame(glm::ivec2 size);

    /// A frame of the size of `other`, which wants the same rows drawn.
    Frame frame_like(const Frame& other);

    /// At the size that it has.
    Frame frame() const { return {handle_.id(), size_}; }

    const Texture& color(int index = 0) const { return colors_.at(index); }
    const Texture& depth() const { return depth_; }

private:
    std::vector<GLenum> storages_;
    Depth wanted_depth_;
    glm::ivec2 size_{0};
    Handle handle_;
    std::vector<Texture> colors_;
    Texture depth_;
};

/// A bare framebuffer object, for attaching something other than whole 2D textures.
Handle bind_new_framebuffer();

/// Stretches a picture or a 2D texture over a frame, with no shader.
void draw_texture(const Frame& frame, const Texture& texture, GLenum filter = GL_LINEAR);
void draw_image(const Frame& frame, const Image& image, GLenum filter = GL_LINEAR);

/// Puts `band`, which holds just the rows that `frame` wants, in their place.
void draw_band(const Frame& frame, const Image& band);

/// Faint layers vanish when they are blended in 8 bits, so pictures are gathered in this instead.
GLenum deep_color_storage();

}  // namespace voxlab

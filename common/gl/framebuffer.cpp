#include "gl/framebuffer.hpp"

#include "base/error.hpp"
#include "gl/driver.hpp"

namespace voxlab {
namespace {

void attach(GLenum attachment, const Texture& texture) {
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id(), 0);
}

}  // namespace

Handle bind_new_framebuffer() {
    GLuint id = 0;
    glGenFramebuffers(1, &id);
    glBindFramebuffer(GL_FRAMEBUFFER, id);
    return {id, [](GLuint framebuffer) { glDeleteFramebuffers(1, &framebuffer); }};
}

Frame Framebuffer::frame(glm::ivec2 size) {
    if (size == size_) return frame();
    if (const int limit = gl_integer(GL_MAX_TEXTURE_SIZE); glm::max(size.x, size.y) > limit) {
        fail("a picture of {}x{} is past this driver's limit of {} a side", size.x, size.y, limit);
    }
    handle_ = bind_new_framebuffer();
    colors_.clear();
    std::vector<GLenum> attachments;
    for (const GLenum storage : storages_) {
        attachments.push_back(GL_COLOR_ATTACHMENT0 + colors_.size());
        attach(attachments.back(), colors_.emplace_back(size, storage));
    }
    glDrawBuffers(std::ssize(attachments), attachments.data());
    if (wanted_depth_ == Depth::with_stencil) {
        depth_ =
            Texture(size, GL_DEPTH24_STENCIL8, {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, nullptr});
        depth_.set_filter(GL_NEAREST);
        attach(GL_DEPTH_STENCIL_ATTACHMENT, depth_);
    }
    if (const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
        status != GL_FRAMEBUFFER_COMPLETE) {
        fail("this driver cannot draw into these textures (framebuffer status {:#x})", status);
    }
    size_ = size;
    return frame();
}

Frame Framebuffer::frame_like(const Frame& other) {
    return {frame(other.size).framebuffer,
            other.size,
            {0, 0},
            other.coarse,
            other.rows(),
            other.is_pane,
            other.pass};
}

void draw_texture(const Frame& frame, const Texture& texture, GLenum filter) {
    const Handle source = bind_new_framebuffer();
    attach(GL_COLOR_ATTACHMENT0, texture);
    Frame{source.id(), texture.size()}.copy_to(frame, filter);
}

void draw_image(const Frame& frame, const Image& image, GLenum filter) {
    draw_texture(frame, Texture(image.size(), deep_color_storage(), image.data()), filter);
}

void draw_band(const Frame& frame, const Image& band) {
    const glm::ivec2 corner = frame.origin + glm::ivec2(0, frame.rows().first);
    draw_image({frame.framebuffer, band.size(), corner}, band);
    frame.bind();
}

GLenum deep_color_storage() {
    return GLEW_ARB_texture_float || gl_string(GL_VERSION) >= "3" ? GL_RGBA32F : GL_RGBA16;
}

}  // namespace voxlab

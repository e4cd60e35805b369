// Textures of one, two and three dimensions. Lesson 02 makes these calls by hand.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>

#include "gl/handle.hpp"

namespace voxlab {

/// Texels in the program's memory. Made from a typed pointer, it works out the rest.
struct Texels {
    Texels() = default;  ///< None: the texture is left unfilled.
    Texels(GLenum channels, GLenum number_type, const void* first)
        : format(channels), type(number_type), data(first) {}
    Texels(const std::uint8_t* first) : Texels(GL_RED, GL_UNSIGNED_BYTE, first) {}
    Texels(const std::uint16_t* first) : Texels(GL_RED, GL_UNSIGNED_SHORT, first) {}
    Texels(const float* first) : Texels(GL_RED, GL_FLOAT, first) {}
    Texels(const glm::vec2* first) : Texels(GL_RG, GL_FLOAT, first) {}
    Texels(const glm::vec3* first) : Texels(GL_RGB, GL_FLOAT, first) {}
    Texels(const glm::vec4* first) : Texels(GL_RGBA, GL_FLOAT, first) {}

    GLenum format = GL_RGBA;
    GLenum type = GL_FLOAT;
    const void* data = nullptr;
};

/// Starts out with linear filtering, clamped to its edges. `storage` is how the driver is to keep
/// the texels, such as GL_RGBA8 or GL_R32F.
class Texture {
public:
    Texture() = default;
    Texture(int width, GLenum storage, Texels texels = {});  ///< Not in WebGL: use one row.
    Texture(glm::ivec2 size, GLenum storage, Texels texels = {});
    Texture(glm::ivec3 size, GLenum storage, Texels texels = {});

    void bind(int unit = 0) const;

    /// GL_NEAREST or GL_LINEAR.
    void set_filter(GLint filter) const;

    GLuint id() const { return handle_.id(); }
    glm::ivec3 size() const { return size_; }

private:
    Texture(GLenum target, glm::ivec3 size, GLenum storage, Texels texels);

    Handle handle_;
    GLenum target_ = GL_TEXTURE_2D;
    glm::ivec3 size_{0};
};

}  // namespace voxlab

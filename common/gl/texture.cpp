#include "gl/texture.hpp"

#include <algorithm>
#include <vector>

#include "gl/driver.hpp"

namespace voxlab {
namespace {

/// WebGL converts nothing: what is handed over must suit the storage, even if it is nothing.
Texels suited_to(GLenum storage, Texels texels, std::size_t count, std::vector<char>& converted) {
    const bool in_bytes = storage == GL_RGB8 || storage == GL_RGBA8 || storage == GL_R8;
    if (texels.data == nullptr && texels.format == GL_RGBA) {
        const bool is_red = storage == GL_R8 || storage == GL_R16F || storage == GL_R32F;
        return {static_cast<GLenum>(is_red               ? GL_RED
                                    : storage == GL_RGB8 ? GL_RGB
                                                         : GL_RGBA),
                static_cast<GLenum>(in_bytes ? GL_UNSIGNED_BYTE : GL_FLOAT), nullptr};
    }
    if (texels.format != GL_RGB || texels.type != GL_FLOAT) return texels;
    const auto convert = [&]<class Texel>(GLenum type, const auto& texel_of, Texel) {
        converted.resize(count * sizeof(Texel));
        std::transform(static_cast<const glm::vec3*>(texels.data),
                       static_cast<const glm::vec3*>(texels.data) + count,
                       reinterpret_cast<Texel*>(converted.data()), texel_of);
        return Texels(Texel::length() == 3 ? GL_RGB : GL_RGBA, type, converted.data());
    };
    const auto opaque = [](glm::vec3 color) { return glm::vec4(color, 1); };
    const auto levels = [&](glm::vec3 color) {
        return glm::clamp(opaque(color), 0.0f, 1.0f) * 255.0f + 0.5f;
    };
    if (storage == GL_RGB8) return convert(GL_UNSIGNED_BYTE, levels, glm::vec<3, GLubyte>());
    if (storage == GL_RGBA8) return convert(GL_UNSIGNED_BYTE, levels, glm::vec<4, GLubyte>());
    return storage == GL_RGBA32F ? convert(GL_FLOAT, opaque, glm::vec4()) : texels;
}

}  // namespace

Texture::Texture(int width, GLenum storage, Texels texels)
    : Texture(GL_TEXTURE_1D, {width, 1, 1}, storage, texels) {}

Texture::Texture(glm::ivec2 size, GLenum storage, Texels texels)
    : Texture(GL_TEXTURE_2D, {size, 1}, storage, texels) {}

Texture::Texture(glm::ivec3 size, GLenum storage, Texels texels)
    : Texture(GL_TEXTURE_3D, size, storage, texels) {}

Texture::Texture(GLenum target, glm::ivec3 size, GLenum storage, Texels texels)
    : target_(target), size_(size) {
    GLuint id = 0;
    glGenTextures(1, &id);
    handle_ = Handle(id, [](GLuint texture) { glDeleteTextures(1, &texture); });

    // The defaults would repeat the far side at each edge, and wait for mipmaps that never come.
    set_filter(GL_LINEAR);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(target, axis, GL_CLAMP_TO_EDGE);
    }

    glPixelStorei(GL_UNPACK_ALIGNMENT, 1);  // Our rows are not padded to multiples of four bytes.
    std::vector<char> converted;
    const auto [format, type, data] =
        suited_to(storage, texels, std::size_t{1} * size.x * size.y * size.z, converted);
    if (target == GL_TEXTURE_1D) {
        glTexImage1D(target, 0, storage, size.x, 0, format, type, data);
    } else if (target == GL_TEXTURE_2D) {
        glTexImage2D(target, 0, storage, size.x, size.y, 0, format, type, data);
    } else {
        glTexImage3D(target, 0, storage, size.x, size.y, size.z, 0, format, type, data);
    }
    check_gl("filling a texture");
}

void Texture::bind(int unit) const {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target_, id());
}

void Texture::set_filter(GLint filter) const {
    glBindTexture(target_, id());
    glTexParameteri(target_, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target_, GL_TEXTURE_MAG_FILTER, filter);
}

}  // namespace voxlab

// For each pixel, all that lighting needs to know about the surface seen there.
// Lesson 33 makes these calls by hand.
#pragma once

#include "deferred/surfaces.hpp"
#include "gl/framebuffer.hpp"
#include "gl/shader_library.hpp"

namespace voxlab {

class GBuffer {
public:
    /// Takes the size of `frame`, and records the meshes that `draw_meshes` draws.
    void fill(ShaderLibrary& shaders, const Frame& frame, const Camera& camera,
              const std::function<void()>& draw_meshes);

    /// Hands the textures to a shader that includes lib/g_buffer.glsl.
    void apply(const Shader& shader) const;

private:
    // Position, normal and paint.
    Framebuffer textures_{{GL_RGBA32F, GL_RGBA16F, GL_RGBA8}, Framebuffer::Depth::with_stencil};
};

}  // namespace voxlab

#include "deferred/g_buffer.hpp"

namespace voxlab {

void GBuffer::fill(ShaderLibrary& shaders, const Frame& frame, const Camera& camera,
                   const std::function<void()>& draw_meshes) {
    textures_.frame_like(frame).clear(glm::vec4(0));
    set_camera(shaders.use("lib/surface.vert", "lib/g_buffer.frag"), camera, frame);
    glEnable(GL_DEPTH_TEST);
    draw_meshes();
    glDisable(GL_DEPTH_TEST);
}

void GBuffer::apply(const Shader& shader) const {
    // Half of one surface and half of another is no surface at all.
    for (int i = 0; i < 3; ++i) textures_.color(i).set_filter(GL_NEAREST);
    shader.set("positions", textures_.color(0));
    shader.set("normals", textures_.color(1));
    shader.set("paints", textures_.color(2));
}

}  // namespace voxlab

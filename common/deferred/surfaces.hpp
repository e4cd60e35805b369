// Drawing a Model with shaders/lib/surface.vert.
#pragma once

#include "gl/frame.hpp"
#include "gl/mesh.hpp"
#include "gl/shader.hpp"
#include "props/model.hpp"
#include "scene/camera.hpp"

namespace voxlab {

inline Mesh mesh_of(const Model& model) {
    return {GL_TRIANGLES, model.positions, model.normals, model.paints};
}

/// Sets the uniforms `view` and `projection` of the shader in use.
inline void set_camera(const Shader& shader, const Camera& camera, const Frame& frame) {
    shader.set("view", camera.view());
    shader.set("projection", camera.projection(frame.aspect()));
}

}  // namespace voxlab

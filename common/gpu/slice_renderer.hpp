// Draws a volume by blending slice polygons, each textured from one 3D texture. Lesson 12 makes
// these calls by hand.
#pragma once

#include "geometry/slice_polygons.hpp"
#include "gl/mesh.hpp"
#include "gl/shader_library.hpp"
#include "gpu/curve_texture.hpp"
#include "scene/scene.hpp"

namespace voxlab {

/// Keeps the scene's textures, and makes each again when its source changes.
class SliceRenderer {
public:
    /// Draws over what the bound frame holds; `scene.size` must be that frame's. The mode is a
    /// maximum projection or else unlit compositing. Leaves blending off.
    void draw(ShaderLibrary& shaders, const Scene& scene, const Slices& slices);

private:
    void use_shader(ShaderLibrary& shaders, const Scene& scene, const Slices& slices);

    Watch<std::shared_ptr<const Volume>> volume_source_;
    Texture volume_;
    TransferTexture table_;
    Mesh box_ = Mesh::unit_cube();
};

}  // namespace voxlab

// The finished GPU renderer: every feature of Part IV in one shader, shaders/lib/renderer.frag.
#pragma once

#include "gpu/ray_caster.hpp"

namespace voxlab {

/// Needs a current 3.3 core context. It keeps its textures from one picture to the next.
class GpuRenderer {
public:
    explicit GpuRenderer(ShaderLibrary& shaders) : caster_(shaders) {}

    /// The scene must have the frame's size.
    void draw(const Frame& frame, const Scene& scene);

    /// The whole picture, drawn in bands so that no one call keeps the GPU for long.
    /// `reached` is told what fraction of it has been drawn.
    Image render(
        const Scene& scene, const std::function<void(float)>& reached = [](float) {});

private:
    RayCaster caster_;
    Framebuffer picture_;
};

}  // namespace voxlab

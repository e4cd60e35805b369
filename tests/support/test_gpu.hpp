#pragma once

#include "gl/headless.hpp"
#include "gpu/ray_caster.hpp"
#include "renderers/techniques.hpp"

namespace voxlab {

/// A context and a GPU renderer in it.
struct TestGpu {
    HeadlessContext context{Pipeline::core};
    ShaderLibrary shaders;
    Techniques techniques;
    Renderer& renderer = techniques[Technique::gpu];
};

}  // namespace voxlab

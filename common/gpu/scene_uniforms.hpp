// Hands a scene to the shaders of shaders/lib/ (lesson 21).
#pragma once

#include "gpu/curve_texture.hpp"
#include "gpu/material_tables.hpp"
#include "gpu/shader_defines.hpp"
#include "gpu/skip_textures.hpp"

namespace voxlab {

/// Keeps a scene's textures. Each is made when a shader first needs it, and again when it changes.
class SceneUniforms {
public:
    /// Sets every uniform of shaders/lib/ that `shader`, which must be in use, has.
    /// Set any that you want otherwise afterwards.
    void apply(const Shader& shader, const Scene& scene);

private:
    void apply_textures(const Shader& shader, const Scene& scene);

    Watch<std::shared_ptr<const Volume>> volume_source_;
    Watch<std::shared_ptr<const Volume>> gradient_source_;
    Watch<TransferFunction> rows_source_;
    Texture volume_;
    bool is_exact_ = false;
    Texture rows_;
    Texture gradients_;
    TransferTexture transfer_;
    CurveTexture<float> gradient_opacity_;
    MaterialTables material_tables_;
    SkipTextures skip_textures_;
};

}  // namespace voxlab

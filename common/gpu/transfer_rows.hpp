// A transfer function as its very rows, for one that a table of even steps would blur.
// shaders/lib/transfer_rows.glsl searches them.
#pragma once

#include "gl/texture.hpp"
#include "scene/scene.hpp"

namespace voxlab {

/// How many halvings the search among the scene's rows takes; 0 if a table is good enough.
int transfer_search_steps(const Scene& scene);

Texture upload_transfer_rows(const TransferFunction& transfer);

}  // namespace voxlab

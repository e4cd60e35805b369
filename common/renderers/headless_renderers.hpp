// The three ray casters behind one interface, for programs that have no window.
#pragma once

#include <functional>

#include "image/image.hpp"
#include "scene/scene.hpp"

namespace voxlab {

/// It may keep tables and textures from one picture to the next.
using Renderer = std::function<Image(const Scene&)>;

/// "reference", "cpu" or "gpu". With no name, the fastest that works here and can draw `scene`.
/// `reached` is told now and then, on any thread, what fraction of a picture has been drawn.
Renderer make_renderer(
    const std::string& name, const Scene& scene = {},
    const std::function<void(float)>& reached = [](float) {});

}  // namespace voxlab

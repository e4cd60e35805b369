// A ray caster for a program that has no window, with an OpenGL context if it needs one.
#pragma once

#include "gl/headless.hpp"
#include "renderers/techniques.hpp"

namespace voxlab {

class HeadlessRenderer {
public:
    /// "reference", "cpu" or "gpu". With no name, the fastest that works here and can draw `scene`.
    explicit HeadlessRenderer(const std::string& name, const Scene& scene = {});

    Image operator()(
        const Scene& scene, const Renderer::Reached& reached = [](float) {}) const {
        return renderer_->render(scene, reached);
    }

private:
    std::optional<HeadlessContext> context_;  ///< First, as it must outlive the textures.
    std::unique_ptr<Renderer> renderer_;
};

}  // namespace voxlab

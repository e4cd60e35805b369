// The course's ways of drawing a volume, each as a Renderer.
#pragma once

#include <map>
#include <memory>

#include "renderers/renderer.hpp"

namespace voxlab {

enum class Technique {
    fastest,    ///< cpu or gpu, whichever suits the machine and the scene
    stacks,     ///< lesson 06
    slices,     ///< lesson 12
    splatting,  ///< lesson 18
    reference,
    cpu,
    gpu,
};

/// In the enum's order.
std::vector<std::string> technique_names();

/// `fastest` must have been resolved.
std::unique_ptr<Renderer> make_renderer(Technique technique);

/// Needs a current OpenGL context, to ask what it is. Any but `fastest` stands for itself.
Technique resolved(Technique technique, const Scene& scene);

/// Turns off all in `scene` that `technique` cannot draw, and returns the keys of what was on.
std::vector<std::string> leave_out_for(Technique technique, Scene& scene);

/// Keeps one renderer for each technique, from when it is first used.
class Techniques {
public:
    Renderer& operator[](Technique technique);

    /// Takes one that has been prepared elsewhere.
    void adopt(Technique technique, std::unique_ptr<Renderer> renderer) {
        renderers_[technique] = std::move(renderer);
    }

private:
    std::map<Technique, std::unique_ptr<Renderer>> renderers_;
};

}  // namespace voxlab

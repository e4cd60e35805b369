// Every way that the course has of drawing a volume, behind one call.
#pragma once

#include "cpu/cpu_renderer.hpp"
#include "gpu/gpu_renderer.hpp"
#include "gpu/slice_renderer.hpp"
#include "rays/reference.hpp"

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

/// Needs a current OpenGL context, to ask what it is. Any but `fastest` stands for itself.
Technique resolved(Technique technique, const Scene& scene);

/// Turns off all in `scene` that `technique` cannot draw, and returns the keys of what was on.
std::vector<std::string> leave_out_for(Technique technique, Scene& scene);

/// Needs a current 3.3 core context. It keeps tables and textures from one picture to the next.
class Techniques {
public:
    /// Draws the rows that `frame` wants of a scene that has its size.
    void draw(Technique technique, const Frame& frame, const Scene& scene);

    ShaderLibrary shaders;
    CpuRenderer cpu;

private:
    void cast_reference_rays(const Frame& frame, Scene scene);
    void draw_slices(const Frame& frame, const Scene& scene, bool axis_aligned);
    Image splat(const Frame& frame, const Scene& scene);

    GpuRenderer gpu_{shaders};
    SliceRenderer slices_;
    Watch<std::shared_ptr<const Volume>> draft_input_;
    std::optional<Volume> draft_volume_;

    Scene reference_scene_;
    std::optional<ReferenceRenderer> reference_;
};

}  // namespace voxlab

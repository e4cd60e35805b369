#include "renderers/techniques.hpp"

#include "geometry/slice_stack.hpp"
#include "gl/driver.hpp"
#include "scene_file/scene_settings.hpp"
#include "splatting/splatting.hpp"
#include "volume/resample.hpp"

namespace voxlab {

std::vector<std::string> technique_names() {
    return {"fastest", "stacks", "slices", "splatting", "reference", "cpu", "gpu"};
}

Technique resolved(Technique technique, const Scene& scene) {
    if (technique != Technique::fastest) return technique;
    const bool cpu_can = scene.meshes.empty() && CpuRenderer::is_built();
    return cpu_can && is_software_driver() ? Technique::cpu : Technique::gpu;
}

std::vector<std::string> leave_out_for(Technique technique, Scene& scene) {
    const bool by_slices = technique == Technique::stacks || technique == Technique::slices;
    std::vector<std::string> left_out;
    if (by_slices || technique == Technique::splatting) {
        left_out = by_slices ? turn_off_all_but(scene, {})
                             : turn_off_all_but(scene, {"lighting", "gradient_opacity", "clip"});
        const bool can_do = scene.mode == Mode::composite || (by_slices && scene.mode == Mode::mip);
        if (!can_do) {
            scene.mode = Mode::composite;
            left_out.emplace_back("mode");
        }
    }
    const bool draws_meshes = resolved(technique, scene) == Technique::gpu && scene.composites();
    if (!scene.meshes.empty() && !draws_meshes) {
        scene.meshes.clear();
        left_out.emplace_back("meshes");
    }
    return left_out;
}

void Techniques::draw(Technique technique, const Frame& frame, const Scene& scene) {
    const Rows rows = frame.rows();
    if (rows.count() == 0) return;
    switch (resolved(technique, scene)) {
        case Technique::stacks: return draw_slices(frame, scene, true);
        case Technique::slices: return draw_slices(frame, scene, false);
        case Technique::splatting: return draw_band(frame, splat(frame, scene));
        case Technique::cpu: return draw_band(frame, cpu.render(scene, rows.first, rows.end));
        case Technique::reference: return cast_reference_rays(frame, scene);
        default: return gpu_.draw(frame, scene);
    }
}

/// The renderer is kept from band to band, as it may have cast a light volume.
void Techniques::cast_reference_rays(const Frame& frame, Scene scene) {
    if (frame.coarse) scene.shadow_resolution = glm::min(scene.shadow_resolution, 16);
    if (!reference_ || scene != reference_scene_) reference_.emplace(reference_scene_ = scene);
    const glm::ivec2 corner(0, frame.rows().first);
    draw_band(frame, make_image({frame.size.x, frame.rows().count()}, [&](glm::ivec2 pixel) {
                  return reference_->color_of(corner + pixel);
              }));
}

void Techniques::draw_slices(const Frame& frame, const Scene& scene, bool axis_aligned) {
    const Grid& grid = scene.grid();
    glm::vec3 normal = scene.camera.forward();
    float distance = scene.step_length();
    if (axis_aligned) {  // A stack has one slice for each layer of voxels, whatever the step.
        normal = stack_normal(grid, scene.camera);
        distance = depth_along(grid, normal) / grid.size[facing_axis(grid, scene.camera)];
    }
    frame.clear(scene.background);
    slices_.draw(shaders, scene, slice_box(grid, scene.camera, normal, distance));
}

/// A smaller frame has just as many voxels to project, so a draft needs a smaller volume too.
Image Techniques::splat(const Frame& frame, const Scene& scene) {
    if (frame.coarse && draft_input_.changed(scene.volume)) {
        draft_volume_ = reduced(*scene.volume, draft_size(scene.grid(), 50'000));
    }
    return render_splats(scene, {.stand_in = frame.coarse ? &*draft_volume_ : nullptr},
                         frame.rows().first, frame.rows().end);
}

}  // namespace voxlab

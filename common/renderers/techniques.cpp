#include "renderers/techniques.hpp"

#include "base/error.hpp"
#include "cpu/cpu_renderer.hpp"
#include "geometry/slice_stack.hpp"
#include "gl/driver.hpp"
#include "gpu/ray_caster.hpp"
#include "gpu/slice_renderer.hpp"
#include "rays/reference.hpp"
#include "splatting/splatting.hpp"
#include "volume/resample.hpp"

namespace voxlab {
namespace {

using enum Feature;

/// What all three ray casters draw.
Features ray_casters_features() {
    return {lighting,  gradient_opacity, clip,           transfer_2d,    isosurfaces,
            cut_faces, jitter,           preintegration, light,          shadows,
            mode_mip,  mode_average,     mode_distance,  mode_isosurface};
}

class BySlices : public Renderer {
public:
    explicit BySlices(bool axis_aligned) : axis_aligned_(axis_aligned) {}
    Features features() const override { return {mode_mip}; }

private:
    void draw_step(const Frame& frame, const Scene& scene) override {
        const Grid& grid = scene.grid();
        glm::vec3 normal = scene.camera.forward();
        float distance = scene.step_length();
        if (axis_aligned_) {  // A stack has one slice for each layer of voxels, whatever the step.
            normal = stack_normal(grid, scene.camera);
            distance = depth_along(grid, normal) / grid.size[facing_axis(grid, scene.camera)];
        }
        frame.clear(scene.background);
        slices_.draw(shaders_, scene, slice_box(grid, scene.camera, normal, distance));
    }

    bool axis_aligned_;
    ShaderLibrary shaders_;
    SliceRenderer slices_;
};

class BySplats : public RendererInMemory {
public:
    BySplats() : RendererInMemory(1 << 20) {}
    Features features() const override { return {lighting, gradient_opacity, clip}; }
    bool wants_draft() const override { return true; }

private:
    /// A smaller frame has just as many voxels to project, so a draft needs a smaller volume too.
    Image draw_rows(const Frame& step, const Scene& scene) override {
        if (step.coarse && draft_input_.changed(scene.volume))
            draft_volume_ = reduced(*scene.volume, draft_size(scene.grid(), 50'000));
        return render_splats(scene, {.stand_in = step.coarse ? &*draft_volume_ : nullptr},
                             step.rows().first, step.rows().end);
    }

    Watch<std::shared_ptr<const Volume>> draft_input_;
    std::optional<Volume> draft_volume_;
};

class ByReference : public RendererInMemory {
public:
    ByReference() : RendererInMemory(1 << 15) {}
    Features features() const override { return ray_casters_features(); }

private:
    /// The reference is kept from band to band, as it may have cast a light volume.
    Image draw_rows(const Frame& step, const Scene& wanted) override {
        Scene scene = wanted;
        if (step.coarse) scene.shadow_resolution = glm::min(scene.shadow_resolution, 16);
        if (!reference_ || scene != scene_) reference_.emplace(scene_ = scene);
        const glm::ivec2 corner(0, step.rows().first);
        return make_image({step.size.x, step.rows().count()},
                          [&](glm::ivec2 pixel) { return reference_->color_of(corner + pixel); });
    }

    Scene scene_;
    std::optional<ReferenceRenderer> reference_;
};

class ByPackets : public RendererInMemory {
public:
    ByPackets() : RendererInMemory(1 << 20) {}
    Features features() const override { return ray_casters_features(); }
    void prepare(const Scene& scene) override { cpu_.render(scene, 0, 0); }

private:
    Image draw_rows(const Frame& step, const Scene& scene) override {
        return cpu_.render(scene, step.rows().first, step.rows().end);
    }

    CpuRenderer cpu_;
};

/// Every feature of Part IV in one shader.
class ByShader : public Renderer {
public:
    Features features() const override {
        Features all = ray_casters_features();
        all.insert(meshes);
        return all;
    }

private:
    void draw_step(const Frame& frame, const Scene& scene) override {
        caster_.draw(frame, scene, "lib/renderer.frag");
    }

    ShaderLibrary shaders_;
    RayCaster caster_{shaders_};
};

}  // namespace

std::vector<std::string> technique_names() {
    return {"fastest", "stacks", "slices", "splatting", "reference", "cpu", "gpu"};
}

std::unique_ptr<Renderer> make_renderer(Technique technique) {
    switch (technique) {
        case Technique::stacks: return std::make_unique<BySlices>(true);
        case Technique::slices: return std::make_unique<BySlices>(false);
        case Technique::splatting: return std::make_unique<BySplats>();
        case Technique::reference: return std::make_unique<ByReference>();
        case Technique::cpu: return std::make_unique<ByPackets>();
        case Technique::gpu: return std::make_unique<ByShader>();
        case Technique::fastest: break;
    }
    fail("`fastest` is no renderer of its own");
}

Technique resolved(Technique technique, const Scene& scene) {
    if (technique != Technique::fastest) return technique;
    Scene copy = scene;
    const bool cpu_can =
        CpuRenderer::is_built() && leave_out_all_but(copy, ByPackets().features()).empty();
    return cpu_can && is_software_driver() ? Technique::cpu : Technique::gpu;
}

std::vector<std::string> leave_out_for(Technique technique, Scene& scene) {
    Features drawn = make_renderer(resolved(technique, scene))->features();
    if (!scene.composites()) drawn.erase(meshes);  // They are no part of the grey modes.
    std::vector<std::string> keys;
    for (const Feature feature : leave_out_all_but(scene, drawn)) keys.push_back(key_of(feature));
    return keys;
}

Renderer& Techniques::operator[](Technique technique) {
    std::unique_ptr<Renderer>& renderer = renderers_[technique];
    if (!renderer) renderer = make_renderer(technique);
    return *renderer;
}

}  // namespace voxlab

#include "cpu/cpu_renderer.hpp"

#include "base/error.hpp"

namespace voxlab {

#ifdef VOXLAB_HAS_HIGHWAY

bool CpuRenderer::is_built() {
    return true;
}

Image CpuRenderer::render(const Scene& scene, int first_row, int end_row) {
    if (!scene.meshes.empty()) fail("meshes: only the gpu renderer draws them");
    if (volume_input_.changed(scene.volume) || !volume_) {
        volume_.emplace(*scene.volume);
    }
    grids_.update(scene, [&]() -> const Volume& { return *scene.volume; });

    FastScene fast{scene, *volume_, grids_.ranges(), grids_.distances()};
    if (scene.shadows == Shadows::volume && scene.composites()) {
        Scene from_anywhere = scene;
        from_anywhere.camera = {};
        from_anywhere.size = {};
        if (light_inputs_.changed(from_anywhere)) light_volume_.emplace(cast_light_volume(fast));
        fast.light_volume = &*light_volume_;
    }
    return cast_packets(fast, first_row, end_row);
}

#else

bool CpuRenderer::is_built() {
    return false;
}

Image CpuRenderer::render(const Scene& /*scene*/, int /*first_row*/, int /*end_row*/) {
    fail("{}; use the gpu renderer", why_not_built);
}

#endif

}  // namespace voxlab

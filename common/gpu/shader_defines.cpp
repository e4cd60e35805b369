#include "gpu/shader_defines.hpp"

#include <fmt/core.h>

#include "gpu/transfer_rows.hpp"
#include "volume/gradient.hpp"

namespace voxlab {

std::vector<std::string> shader_defines(const Scene& scene) {
    constexpr const char* modes[] = {"MODE_COMPOSITE", "MODE_MIP", "MODE_AVERAGE", "MODE_DISTANCE",
                                     "MODE_ISOSURFACE"};
    std::vector<std::string> defines{modes[static_cast<int>(scene.mode)]};
    const auto define = [&](const char* name, std::size_t count) {
        if (count > 0) defines.push_back(fmt::format("{} {}", name, count));
    };

    std::size_t bands = 0, spheres = 0;
    for (const ClipShape& shape : scene.clip) {
        bands += bands_of(shape).size();
        spheres += std::holds_alternative<ClipSphere>(shape) ? 1 : 0;
    }
    define("CLIP_BANDS", bands);
    define("CLIP_SPHERES", spheres);
    define("JITTER", scene.jitter);
    if (!scene.composites()) return defines;

    define("LIGHTING", scene.lighting.enabled);
    define("GRADIENT_OPACITY", !scene.gradient_opacity.points.empty());
    define("TRANSFER_2D", !scene.transfer_2d.widgets.empty());
    define("ISOSURFACES", scene.drawn_isosurfaces().size());
    define("CUT_FACES", scene.cut_faces);
    define("MESHES", !scene.meshes.empty());
    define("PREINTEGRATION", scene.preintegration);
    define("LIGHT_HAS_PLACE", scene.light_has_place());
    define("SHADOW_RAYS", scene.shadows == Shadows::rays);
    define("SHADOW_VOLUME", scene.shadows == Shadows::volume);
    define("TRANSFER_SEARCH_STEPS", transfer_search_steps(scene));
    define("EXTREME_GRADIENTS", has_extreme_gradients(*scene.volume));
    // A gradient texture takes 8 bytes a voxel. Past half a gigabyte, six look-ups are cheaper.
    // And beside a far outlier's gradients, its half floats would lose the real ones.
    const Volume& volume = *scene.volume;
    define("GRADIENTS_ON_THE_FLY", scene.grid().count() > 64'000'000 ||
                                       volume.range().width() > 50 * volume.usual_range().width());
    return defines;
}

}  // namespace voxlab

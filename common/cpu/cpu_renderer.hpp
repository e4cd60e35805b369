// The fast renderer for machines with no GPU. It draws what the reference renderer does;
// docs/cpu-renderer.md says how.
#pragma once

#include "base/watch.hpp"
#include "cpu/packets.hpp"
#include "skipping/skip_grids.hpp"

namespace voxlab {

/// It keeps what does not depend on the camera from one picture to the next.
class CpuRenderer {
public:
    /// If not, render() fails with `why_not_built`.
    static bool is_built();
    static constexpr const char* why_not_built =
        "voxlab was built without the cpu renderer, which needs Highway 1.0.3 or later";

    Image render(const Scene& scene) { return render(scene, 0, scene.size.y); }

    /// Only the band of the picture from `first_row` up to, but not including, `end_row`.
    Image render(const Scene& scene, int first_row, int end_row);

private:
    Watch<std::shared_ptr<const Volume>> volume_input_;
    std::optional<PaddedVolume> volume_;

    SkipGrids grids_;

    Watch<Scene> light_inputs_;
    std::optional<PaddedVolume> light_volume_;
};

}  // namespace voxlab

// The order in which a grid's voxels are splatted, and how threads keep to it (lesson 18).
#pragma once

#include <functional>

#include "image/image.hpp"
#include "scene/scene.hpp"
#include "splatting/footprint.hpp"

namespace voxlab {

/// The layers of voxels across one axis, farthest from the eye first.
std::vector<int> layers_far_to_near(const Grid& grid, const Camera& camera, int axis);

/// The axes from the outermost loop to the innermost. The first is the one most along the gaze.
glm::ivec3 loop_axes(const Grid& grid, const Camera& camera);

/// The pixels of a picture from `first` to `last`, which one thread paints.
struct Canvas {
    Image& band;
    int band_start;  ///< The picture's row that is the band's row 0.
    glm::vec2 first, last;

    glm::vec3& at(int x, int y) const { return band.at(x, y - band_start); }
};

using ProjectSlice = std::function<void(int slice, std::vector<Splat>& splats)>;
using PaintSplat = std::function<void(const Splat& splat, const Canvas& canvas)>;

/// Paints the splats of each of `slices` in turn over the scene's background, on all cores. The
/// result is the picture's band from `first_row` up to, but not including, `end_row`.
Image paint_slices(const Scene& scene, int first_row, int end_row, const std::vector<int>& slices,
                   const ProjectSlice& project_slice, const PaintSplat& paint);

}  // namespace voxlab

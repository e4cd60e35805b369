// What `draw_pixels` is to a ray caster: it shares the work among the cores, and leaves out the
// rows of the frame that are not wanted now.
#pragma once

#include "gl/framebuffer.hpp"
#include "splatting/projector.hpp"
#include "splatting/slices.hpp"

namespace voxlab {

inline Projector projector_for(const Frame& frame, const Scene& scene, const Volume& volume,
                               float kernel) {
    const Rows rows = frame.rows();
    return {scene, volume, kernel, {1.0f * rows.first, 1.0f * rows.end}};
}

/// Each pixel gets the splats of `slices` in their order, over the scene's background.
inline void draw_splats(const Frame& frame, const Scene& scene, const std::vector<int>& slices,
                        const ProjectSlice& project_slice, const PaintSplat& paint) {
    const Rows rows = frame.rows();
    if (rows.count() == 0) return;
    draw_band(frame, paint_slices(scene, rows.first, rows.end, slices, project_slice, paint));
}

}  // namespace voxlab

// Casting rays a packet at a time, with the widest instructions that this processor has.
#pragma once

#include "cpu/padded_volume.hpp"
#include "image/image.hpp"
#include "scene/scene.hpp"
#include "skipping/min_max_grid.hpp"

namespace voxlab {

/// A scene, and what has been prepared for it.
struct FastScene {
    const Scene& scene;
    const PaddedVolume& volume;
    const MinMaxGrid& ranges;
    const std::vector<std::uint8_t>& distances;  ///< As SkipGrids keeps them.
    const PaddedVolume* light_volume = nullptr;  ///< For Shadows::volume.
};

/// The picture's rows from `first_row` up to, but not including, `end_row`.
Image cast_packets(const FastScene& fast, int first_row, int end_row);

/// How much light reaches each cell of the scene's light grid.
Volume cast_light_volume(const FastScene& fast);

}  // namespace voxlab

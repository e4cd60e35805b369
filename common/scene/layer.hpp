// A volume, with how it is sampled and what it is made of.
#pragma once

#include <memory>

#include "scene/clip.hpp"
#include "transfer/curve.hpp"
#include "transfer/transfer_2d.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// The surface on which the volume has one value (lesson 23).
struct Isosurface {
    float value = 0;
    glm::vec4 color{0.93f, 0.87f, 0.74f, 1};  ///< Straight, with the opacity of one crossing.

    bool operator==(const Isosurface&) const = default;
};

struct Layer {
    std::shared_ptr<const Volume> volume;

    // Its sampling.
    float step = 0.5f;  ///< Between samples, in smallest voxel spacings.
    bool preintegration = false;
    std::vector<ClipShape> clip;

    // Its material.
    TransferFunction transfer;
    Curve<float> gradient_opacity;  ///< No points: no effect.
    Transfer2d transfer_2d;         ///< With any widget, it takes the place of `transfer`.
    std::vector<Isosurface> isosurfaces;

    const Grid& grid() const { return volume->grid(); }

    /// The distance between samples, in world units.
    float step_length() const { return step * grid().smallest_spacing(); }

    bool operator==(const Layer&) const = default;
};

}  // namespace voxlab

// Opacity correction (lessons 06 and 15).
#pragma once

#include <cmath>

namespace voxlab {

/// The opacity of a layer `thickness` times as thick as one of the given `opacity`.
/// Each unit of thickness lets the same fraction of the light through, so those multiply.
inline float corrected_opacity(float opacity, float thickness) {
    return 1 - std::pow(1 - opacity, thickness);
}

/// A ray may end at this opacity. What lies behind is worth half of one of the screen's 255 levels.
constexpr float nearly_opaque = 0.998f;

}  // namespace voxlab

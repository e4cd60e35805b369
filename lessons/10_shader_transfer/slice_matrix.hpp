#pragma once

#include "geometry/slice_stack.hpp"
#include "volume/slice.hpp"

/// From the unit square to the slice's place in the volume's box. Its columns are where the
/// square's two sides and its corner go.
inline glm::mat4 square_to_box(const voxlab::StackSlice& slice) {
    using voxlab::in_volume;
    return {glm::vec4(in_volume(glm::vec2(1, 0), slice.axis, 0.0f), 0),
            glm::vec4(in_volume(glm::vec2(0, 1), slice.axis, 0.0f), 0), glm::vec4(0),
            glm::vec4(in_volume(glm::vec2(0, 0), slice.axis, slice.depth), 1)};
}

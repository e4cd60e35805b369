// A copy of a volume that is laid out for rays, not for files.
#pragma once

#include <memory>

#include "volume/volume.hpp"

namespace voxlab {

/// What the 32-bit word at a voxel holds. Small voxels leave room for their neighbours, and each
/// that comes along is a load saved.
enum class Packing {
    single,  ///< The voxel as a float.
    pair,    ///< Of 16 bits, signed: itself, and the next in y.
    square,  ///< Of 8 bits: those two in the even bytes, and their neighbours in z in the odd ones.
};

/// One word a voxel, x fastest, with the outermost voxels repeated round the outside so that no
/// look-up needs a check.
struct PaddedVolume {
    explicit PaddedVolume(const Volume& volume);

    /// As far as a gradient reaches from a sample on the box.
    static constexpr int margin = 2;

    glm::ivec3 size;       ///< Without the margin.
    glm::vec3 far_corner;  ///< Of the box, in voxel coordinates.
    std::ptrdiff_t row;    ///< In words, from one y to the next,
    std::ptrdiff_t slice;  ///< and from one z to the next.
    std::unique_ptr<std::uint32_t[]> words;
    Packing packing = Packing::single;

    /// A number n in a word stands for the value rescale(n + bias).
    float bias = 0;
    Rescale rescale;
};

}  // namespace voxlab

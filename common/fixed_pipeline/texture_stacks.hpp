// A volume as three stacks of 2D textures, one across each axis (lesson 06).
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "gl/frame.hpp"
#include "gl/texture.hpp"
#include "volume/volume.hpp"

namespace voxlab {

struct TextureStack {
    Grid grid;  ///< Of the voxels that it was made from. A coarse stack has fewer.
    std::vector<Texture> slices;
};

/// Makes each stack when it is first asked for, and keeps it. For use during a drag there are also
/// coarse stacks, of a volume so reduced that one can be made afresh in every frame.
class TextureStacks {
public:
    using MakeSlice = std::function<Texture(const Volume& volume, int axis, int index)>;

    TextureStacks(std::shared_ptr<const Volume> volume, MakeSlice make_slice,
                  float coarse_voxels = 400'000);

    /// The stack to draw in `frame`: a coarse one if the frame is.
    const TextureStack& across(int axis, const Frame& frame);

    /// The grid that such a stack has, or will have.
    Grid grid(const Frame& frame) const { return frame.coarse ? coarse_grid_ : volume_->grid(); }

    /// Call this when `make_slice` would no longer give the same textures.
    void forget() { stacks_ = {}; }

private:
    std::shared_ptr<const Volume> volume_;
    MakeSlice make_slice_;
    Grid coarse_grid_;
    std::optional<Volume> coarse_volume_;
    std::array<std::array<TextureStack, 3>, 2> stacks_;
};

/// `volume` itself, unless its slices are too large for this driver: then a reduced copy, with a
/// notice.
std::shared_ptr<const Volume> fitting_textures(std::shared_ptr<const Volume> volume);

}  // namespace voxlab

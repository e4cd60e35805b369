#include "fixed_pipeline/texture_stacks.hpp"

#include "base/error.hpp"
#include "gl/driver.hpp"
#include "volume/resample.hpp"

namespace voxlab {
namespace {

/// The same box in at most about `voxels` voxels, as near to cubes as the data allows.
Grid coarsened(const Grid& grid, float voxels) {
    glm::ivec3 size = grid.size;
    for (float side = grid.smallest_spacing(); Grid{size}.count() > voxels; side *= 1.05f) {
        size = glm::max(glm::min(glm::round(grid.extent() / side), glm::vec3(grid.size)), 1.0f);
    }
    return grid.resized(size);
}

}  // namespace

TextureStacks::TextureStacks(std::shared_ptr<const Volume> volume, MakeSlice make_slice,
                             float coarse_voxels)
    : volume_(fitting_textures(std::move(volume))),
      make_slice_(std::move(make_slice)),
      coarse_grid_(coarsened(volume_->grid(), coarse_voxels)) {}

const TextureStack& TextureStacks::across(int axis, const Frame& frame) {
    if (frame.coarse && !coarse_volume_) coarse_volume_ = reduced(*volume_, coarse_grid_.size);
    const Volume& volume = frame.coarse ? *coarse_volume_ : *volume_;

    TextureStack& stack = stacks_[frame.coarse ? 1 : 0][axis];
    stack.grid = volume.grid();
    for (int index = std::ssize(stack.slices); index < volume.size()[axis]; ++index) {
        stack.slices.push_back(make_slice_(volume, axis, index));
    }
    return stack;
}

std::shared_ptr<const Volume> fitting_textures(std::shared_ptr<const Volume> volume) {
    const int limit = gl_integer(GL_MAX_TEXTURE_SIZE);
    const glm::ivec3 size = glm::min(volume->size(), limit);
    if (size == volume->size()) return volume;
    notice(fmt::format("the volume is reduced to {}x{}x{}, as GL_MAX_TEXTURE_SIZE is {}", size.x,
                       size.y, size.z, limit));
    return std::make_shared<const Volume>(reduced(*volume, size));
}

}  // namespace voxlab

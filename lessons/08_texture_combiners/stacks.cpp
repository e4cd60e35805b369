#include "stacks.hpp"

#include "image/image.hpp"
#include "volume/gradient.hpp"
#include "volume/slice.hpp"

using namespace voxlab;

namespace {

constexpr float coarse_voxels = 150'000;

/// Values rise into an object, so its outward normal is against the gradient.
Texture normal_slice(const Volume& volume, int axis, int index) {
    const Gradients gradients(volume);
    const Image normals = make_image(in_slice(volume.size(), axis), [&](glm::ivec2 texel) {
        const glm::vec3 gradient = gradients.at_voxel(in_volume(texel, axis, index));
        return packed(-gradient / glm::max(magnitude_of(gradient), 1e-37f));
    });
    return {normals.size(), GL_RGB8, normals.data()};
}

}  // namespace

Grid resliced(const Grid& grid, int axis, float factor) {
    glm::ivec3 size = grid.size;
    size[axis] = glm::max(glm::round(size[axis] * factor), 1.0f);
    return grid.resized(size);
}

LitStacks::LitStacks(const std::shared_ptr<const Volume>& volume)
    : range_(volume->range()),
      colors_(volume, std::bind_front(&LitStacks::color_slice, this), coarse_voxels),
      normals_(volume, normal_slice, coarse_voxels) {}

void LitStacks::classify(const TransferFunction& transfer, float thickness) {
    palette_ = for_slices(make_palette(transfer, range_), thickness);
    if (classified_with_.changed(palette_)) colors_.forget();
}

Texture LitStacks::color_slice(const Volume& volume, int axis, int index) const {
    const auto texels = cut_slice<glm::vec4>(
        volume, axis, index, [&](float value) { return palette_[palette_index(value, range_)]; });
    return {texels.size(), GL_RGBA16, texels.data()};
}

#include "gpu/volume_texture.hpp"

#include <glm/gtc/packing.hpp>

#include "base/error.hpp"
#include "gl/driver.hpp"
#include "volume/gradient.hpp"
#include "volume/resample.hpp"

namespace voxlab {

glm::ivec3 size_on_gpu(const Volume& volume) {
    return glm::min(volume.size(), gl_integer(GL_MAX_3D_TEXTURE_SIZE));
}

std::optional<Volume> reduced_to_fit(const Volume& volume) {
    if (size_on_gpu(volume) == volume.size()) return std::nullopt;
    return reduced(volume, size_on_gpu(volume));
}

namespace {

template <class Texel, class Function>
Texture upload(const Volume& volume, GLenum storage, const Function& texel_of) {
    const std::optional<Volume> smaller = reduced_to_fit(volume);
    const Volume& source = smaller ? *smaller : volume;
    const glm::ivec3 size = source.size();
    if (smaller) {
        notice(fmt::format("the volume is reduced to {}x{}x{}, as GL_MAX_3D_TEXTURE_SIZE is {}",
                           size.x, size.y, size.z, gl_integer(GL_MAX_3D_TEXTURE_SIZE)));
    }
    const auto texel_at = [&](glm::ivec3 voxel) { return texel_of(source.at(voxel)); };
    return {size, storage, for_all_voxels<Texel>(source.grid(), texel_at).data()};
}

}  // namespace

Texture upload_volume(const Volume& volume) {
    const Interval range = volume.range();
    // Sixteen bits tell all the values of 8- and 16-bit data apart. Half floats would not.
    if (bytes_per_voxel(volume.stored()) > 2 || !has_16_bit_fractions())
        return upload<float>(volume, GL_R32F, [&](float value) { return range.fraction(value); });
    return upload<std::uint16_t>(volume, GL_R16,
                                 [&](float value) { return range.fraction(value) * 65535 + 0.5f; });
}

Texture upload_values(const Volume& volume) {
    return upload<float>(volume, GL_R32F, std::identity());
}

float gradient_scale(const Volume& volume) {
    return glm::max(volume.range().width(), 1e-30f) / volume.grid().smallest_spacing();
}

Texture upload_gradients(const Volume& volume) {
    const glm::ivec3 size = glm::min(volume.size(), gl_integer(GL_MAX_3D_TEXTURE_SIZE) - 2);
    const std::optional<Volume> smaller =
        size == volume.size() ? std::nullopt : std::optional(reduced(volume, size));
    const Gradients gradients(smaller ? *smaller : volume);
    const float scale = gradient_scale(volume);

    // Half floats suit gradients: a faint one keeps its direction as well as a steep one does.
    const auto halves = for_all_voxels<std::uint64_t>(Grid{size + 2}, [&](glm::ivec3 texel) {
        return glm::packHalf4x16({gradients.at_voxel(texel - 1) / scale, 0});
    });
    return {size + 2, GL_RGBA16F, {GL_RGBA, GL_HALF_FLOAT, halves.data()}};
}

}  // namespace voxlab

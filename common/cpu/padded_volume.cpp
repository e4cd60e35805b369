#include "cpu/padded_volume.hpp"

#include <bit>

#include "base/error.hpp"
#include "base/platform.hpp"

namespace voxlab {
namespace {

template <class Stored>
void fill(PaddedVolume& padded, const Grid& grid, const std::vector<Stored>& voxels) {
    constexpr int margin = PaddedVolume::margin;
    constexpr int bytes = sizeof(Stored);
    padded.packing = bytes == 1 ? Packing::square : bytes == 2 ? Packing::pair : Packing::single;
    constexpr int bias = std::is_same_v<Stored, std::uint16_t> ? 32768
                         : std::is_same_v<Stored, std::int8_t> ? -128
                                                               : 0;
    padded.bias = bias;

    parallel_for(grid.size.z + 2 * margin, [&, width = grid.size.x](int z) {
        const auto source = [&](int y, int up) {
            const glm::ivec3 start(0, y - margin, z + up - margin);
            return &voxels[grid.offset(glm::clamp(start, glm::ivec3(0), grid.size - 1))];
        };
        for (int y = 0; y < grid.size.y + 2 * margin; ++y) {
            const Stored *a = source(y, 0), *b = source(y + 1, 0), *c = source(y, 1),
                         *d = source(y + 1, 1);
            std::uint32_t* row = &padded.words[z * padded.slice + y * padded.row + margin];
            for (int x = 0; x < width; ++x) {
                if constexpr (bytes == 1) {
                    row[x] = (a[x] - bias) | (c[x] - bias) << 8 | (b[x] - bias) << 16 |
                             (d[x] - bias) << 24;
                } else if constexpr (bytes == 2) {
                    row[x] = ((a[x] - bias) & 0xffff) | (b[x] - bias) << 16;
                } else {
                    row[x] = std::bit_cast<std::uint32_t>(static_cast<float>(a[x]));
                }
            }
            std::fill_n(row - margin, margin, row[0]);
            std::fill_n(row + width, margin, row[width - 1]);
        }
    });
}

}  // namespace

PaddedVolume::PaddedVolume(const Volume& volume)
    : size(volume.size()),
      far_corner(glm::vec3(size) - 0.5f),
      row(std::ptrdiff_t{size.x} + 2 * margin),
      slice(row * (std::ptrdiff_t{size.y} + 2 * margin)),
      rescale(volume.rescale()) {
    const std::ptrdiff_t count = slice * (std::ptrdiff_t{size.z} + 2 * margin);
    if (count > UINT32_MAX || std::max({size.x, size.y, size.z}) > 4'000'000)
        fail("is too large for the cpu renderer; use --renderer reference");
    // Words are loaded four at a time, so the last load runs a little over.
    words = std::make_unique_for_overwrite<std::uint32_t[]>(count + 4);
    ask_for_large_pages(words.get(), 4 * count);
    std::visit([&](const auto& voxels) { fill(*this, volume.grid(), voxels); }, volume.stored());
}

}  // namespace voxlab

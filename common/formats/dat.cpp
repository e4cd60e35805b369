#include "formats/dat.hpp"

#include <fstream>

#include "base/error.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {

Volume read_dat(const Path& path) {
    std::ifstream file = open_file(path);
    std::array<std::int64_t, 3> size{};
    for (std::int64_t& side : size) {
        const int low_byte = file.get();
        side = low_byte + 256 * file.get();
    }
    if (!file) fail("is too short to be a .dat volume");

    // Nothing marks a file as being of this format, except that its length agrees with its sizes.
    const std::uint64_t expected = 6 + 2 * size[0] * size[1] * size[2];
    if (const std::uint64_t length = std::filesystem::file_size(path); length != expected) {
        fail("is cut short or is not a .dat volume: {}x{}x{} voxels need {} bytes, but it has {}",
             size[0], size[1], size[2], expected, length);
    }
    const Grid grid{.size = checked_size({size[0], size[1], size[2]})};
    return {grid, read_voxels(std::vector<std::uint16_t>{}, grid.count(), {{path, 6}})};
}

void write_dat(const Volume& volume, const Path& path) {
    std::string bytes;
    const auto put = [&](float number) {
        if (number < 0 || number > 65535 || number != glm::floor(number)) {
            fail("{}: a .dat file holds whole numbers from 0 to 65535, not {}", path.string(),
                 number);
        }
        bytes += static_cast<char>(static_cast<int>(number) % 256);
        bytes += static_cast<char>(static_cast<int>(number) / 256);
    };
    const glm::ivec3 size = volume.size();
    for (int axis = 0; axis < 3; ++axis) put(size[axis]);
    for (int z = 0; z < size.z; ++z) {
        for (int y = 0; y < size.y; ++y) {
            for (int x = 0; x < size.x; ++x) put(volume.at({x, y, z}));
        }
    }
    write_file(path, bytes);
}

}  // namespace voxlab

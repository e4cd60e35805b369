// FreeSurfer's .mgh, and .mgz, which is the same in gzip: 284 big-endian bytes, and the voxels.
#include "base/error.hpp"
#include "formats/byte_stream.hpp"
#include "formats/formats.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {

Volume read_freesurfer(const Path& path, const ReadOptions& options) {
    constexpr int header_length = 284;
    const BinaryHeader header(first_bytes(path, header_length), std::endian::big);
    // The lowest byte is the version. Those above it may say what the values mean.
    if (header.at<std::uint8_t>(3) != 1) fail("its FreeSurfer header is damaged");
    const glm::ivec3 size = checked_size(header.three<std::int32_t>(4));
    const Voxels type = voxels_named(
        std::to_string(header.at<std::int32_t>(20)),
        {{"0", "uint8"}, {"1", "int32"}, {"3", "float32"}, {"4", "int16"}, {"10", "uint16"}});

    // Towards right, front and head. A file that states no placement is in coronal slices.
    glm::dmat3 steps(-1, 0, 0, 0, 0, -1, 0, 1, 0);
    glm::dvec3 center(0);
    if (header.at<std::int16_t>(28) > 0) {
        for (int axis = 0; axis < 3; ++axis)
            steps[axis] = header.three<float>(42 + 12 * axis) * header.three<float>(30)[axis];
        center = header.three<float>(78);
    }
    const glm::dmat3 to_left_and_back(-1, 0, 0, 0, -1, 0, 0, 0, 1);
    const Grid grid =
        placed_grid(size, to_left_and_back * steps,
                    to_left_and_back * (center - steps * (glm::dvec3(size) / 2.0)), true);

    const VoxelSource source{path, 0, header_length,
                             is_gzip(path) ? Encoding::zipped : Encoding::raw, std::endian::big};
    return {grid, read_picked(type, grid, {source}, {header.at<std::int32_t>(16)}, options)};
}

}  // namespace voxlab

// MRC and CCP4 maps, of electron microscopy and crystallography: 256 words, and then the voxels.
#include "base/error.hpp"
#include "formats/byte_stream.hpp"
#include "formats/formats.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

constexpr std::size_t header_length = 1024;
constexpr int half_floats = 12;

const char* voxel_type(const BinaryHeader& header) {
    // Bytes are signed, except in a file from IMOD that does not say so.
    const bool from_imod = header.text(152, 4) == "IMOD";
    switch (const int mode = header.at<std::int32_t>(12)) {
        case 0: return from_imod && header.at<std::int32_t>(156) % 2 == 0 ? "uint8" : "int8";
        case 1: return "int16";
        case 2: return "float32";
        case 6:
        case half_floats: return "uint16";
        default: fail("its voxels are of mode {}; a volume has one real number for each", mode);
    }
}

/// From one sample to the next along each edge of the crystal's cell, which may be slanted.
glm::dmat3 cell_steps(const BinaryHeader& header) {
    const glm::dvec3 samples = header.three<std::int32_t>(28), lengths = header.three<float>(40);
    glm::dvec3 angles = header.three<float>(52);
    if (angles == glm::dvec3(0)) angles = glm::dvec3(90);
    const glm::dvec3 c = glm::sin(glm::radians(90.0 - angles));  // the cosines, exactly 0 if square
    const double sine = std::sqrt(1 - c.z * c.z), y = (c.x - c.y * c.z) / sine;
    glm::dmat3 steps(1, 0, 0, c.z, sine, 0, c.y, y, std::sqrt(1 - c.y * c.y - y * y));
    for (int axis = 0; axis < 3; ++axis) {
        if (lengths[axis] > 0 && samples[axis] > 0) steps[axis] *= lengths[axis] / samples[axis];
    }
    return steps;
}

}  // namespace

bool is_mrc(const std::string& first_bytes) {
    return first_bytes.size() >= 212 && first_bytes.compare(208, 3, "MAP") == 0;
}

Volume read_mrc(const Path& path, const ReadOptions& options) {
    // The stamp that should give the byte order is often wrong. Small numbers are not.
    BinaryHeader header(first_bytes(path, header_length), std::endian::little);
    if (header.at<std::uint32_t>(12) + std::uint64_t{header.at<std::uint32_t>(64)} > 0xffff)
        header.byte_order = std::endian::big;

    glm::dvec3 size = header.three<std::int32_t>(0);
    Series series;
    if (const int depth = header.at<std::int32_t>(36);
        header.at<std::int32_t>(88) > 400 && depth > 0) {
        series.count = static_cast<int>(size.z) / depth;
        size.z = depth;
    }

    // Columns, rows and sections may lie along any of the cell's edges.
    glm::dvec3 edges = header.three<std::int32_t>(64);
    if (edges == glm::dvec3(0)) edges = {1, 2, 3};
    if (edges != glm::clamp(edges, 1.0, 3.0)) fail("its MRC header is damaged");
    const glm::dmat3 cell = cell_steps(header);
    glm::dmat3 steps;
    for (int axis = 0; axis < 3; ++axis) steps[axis] = cell[static_cast<int>(edges[axis]) - 1];
    glm::dvec3 origin = header.three<float>(196);
    if (origin == glm::dvec3(0)) origin = steps * header.three<std::int32_t>(16);
    const Grid grid = placed_grid(checked_size(size), steps, origin, false);

    const VoxelSource source{
        path, 0, static_cast<std::int64_t>(header_length + header.at<std::uint32_t>(92)),
        is_gzip(path) ? Encoding::zipped : Encoding::raw, header.byte_order};
    Voxels voxels =
        read_picked(voxels_named(voxel_type(header), {}), grid, {source}, series, options);
    return {grid, header.at<std::int32_t>(12) == half_floats ? from_half_floats(voxels)
                                                             : std::move(voxels)};
}

}  // namespace voxlab

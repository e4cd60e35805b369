// What all volume formats share once their header is understood: checking it, and reading voxels.
#pragma once

#include <bit>
#include <map>

#include "base/files.hpp"
#include "formats/binary_header.hpp"
#include "formats/read_options.hpp"
#include "volume/volume.hpp"

namespace voxlab {

/// The sizes that a header states, if they are possible and within the limit of 2³¹ voxels.
glm::ivec3 checked_size(glm::dvec3 size);

/// Throws if `stored` compressed bytes cannot possibly hold as many as are `promised`.
void check_compressed_room(std::uint64_t stored, std::uint64_t promised);

/// An empty list of the type called `name`: as type_name() spells it, or as one of a format's own
/// `spellings` does.
Voxels voxels_named(const std::string& name, const std::map<std::string, std::string>& spellings);

/// Where a file goes on after `lines` lines from `start`.
std::uint64_t after_lines(const Path& path, std::uint64_t start, int lines);

/// The grid whose voxel (0, 0, 0) is at `origin`, and whose next voxels along i, j and k are one
/// column of `steps` further on.
Grid placed_grid(glm::ivec3 size, const glm::dmat3& steps, glm::dvec3 origin, bool anatomical);

enum class Encoding { raw, zipped, text, hexadecimal };

/// Where in a file some voxels are, and how they are written.
struct VoxelSource {
    static constexpr std::int64_t to_the_last_bytes = -1;

    Path file;
    std::uint64_t start = 0;  ///< Where the encoded data begins.
    std::int64_t skip = 0;    ///< Bytes to pass over from there, after unzipping.
    Encoding encoding = Encoding::raw;
    std::endian byte_order = std::endian::little;
    bool detached = false;  ///< This is not the header's file, so errors should name it.
};

/// Reads `count` voxels of the type that the empty `voxels` has, an equal share from each source.
/// Files too short to hold them are refused before any memory is taken.
Voxels read_voxels(Voxels voxels, std::size_t count, const std::vector<VoxelSource>& sources,
                   const ReadOptions& options = {});

/// Several volumes in one file.
struct Series {
    int count = 1;
    int faster_axes = 3;  ///< How many of x, y and z run faster: 0 for channels, 3 for time steps.
    const char* what = "volumes";
};

/// Whether so few slices, beside a stack of `deepest`, are a survey or a preview and no volume.
inline bool is_stray(std::size_t depth, std::size_t deepest) {
    return depth == 1 ? deepest > 1 : depth <= 5 && 3 * depth <= deepest;
}

/// Which of `count` things the user wants, from 0. With several and no choice, it says how to
/// choose.
int picked(int count, const std::string& what, const ReadOptions& options);

/// Drops all of a series but the volume with that `index`.
void keep_one_of(Voxels& voxels, const Grid& grid, const Series& series, int index);

/// `halves` are 16-bit floats that were read as uint16.
Voxels from_half_floats(const Voxels& halves);

/// The three lengths, each in its own unit, all in the first one's.
glm::dvec3 in_one_unit(glm::dvec3 lengths, const std::array<std::string, 3>& units);

/// The voxels of the one volume of a series that the user wants.
Voxels read_picked(const Voxels& type, const Grid& grid, const std::vector<VoxelSource>& sources,
                   const Series& series, const ReadOptions& options);

}  // namespace voxlab

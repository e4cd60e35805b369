// The other kind of .dat file: a few lines of text that describe a raw file.
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {

Volume read_text_dat(const Path& path, const ReadOptions& options) {
    Fields fields;
    for (HeaderLines lines(path); !lines.at_end();) fields.add(lines.next(), ':');

    const glm::dvec3 spacing = padded(fields.numbers({"slicethickness"}, 3), 1);
    const glm::ivec3 size = checked_size(padded(fields.numbers({"resolution"}, 3), 0));
    const Grid grid = placed_grid(size, {spacing.x, 0, 0, 0, spacing.y, 0, 0, 0, spacing.z},
                                  glm::dvec3(0), false);
    const Voxels type = voxels_named(lower_case(fields["format"]), {{"uchar", "uint8"},
                                                                    {"char", "int8"},
                                                                    {"byte", "uint8"},
                                                                    {"ushort", "uint16"},
                                                                    {"ushort_12", "uint16"},
                                                                    {"short", "int16"},
                                                                    {"uint", "uint32"},
                                                                    {"int", "int32"},
                                                                    {"float", "float32"},
                                                                    {"double", "float64"}});

    VoxelSource source{.file = data_file_beside(path, fields["objectfilename"]), .detached = true};
    if (fields.word({"byteorder", "endianness"}).starts_with("big"))
        source.byte_order = std::endian::big;
    const std::string model = fields.word({"objectmodel"}, "i");
    const int channels =
        model == "rgb" || model == "rgba" || model == "la" ? static_cast<int>(model.size()) : 1;
    return {grid, read_picked(type, grid, {source}, {channels, 0, "colour channels"}, options)};
}

}  // namespace voxlab

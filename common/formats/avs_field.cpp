// AVS field files, .fld: a header of `key = value` lines, two form feeds, and the voxels.
#include <fstream>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// From "variable 1 file=head.raw filetype=binary skip=512".
VoxelSource outside_source(const Path& header, const std::string& line) {
    Fields parts;
    std::string packed;
    for (const std::string& piece : split(line, "=")) packed += trim(piece) + "=";
    packed.pop_back();
    for (const std::string& word : split(packed)) parts.add(word, '=');
    if (parts.whole("stride", 1) != 1 || parts.whole("offset", 0) != 0)
        fail("its variable has a stride or an offset, which is not supported");
    const auto skip =
        static_cast<int>(std::clamp<std::int64_t>(parts.whole("skip", 0), 0, INT32_MAX));

    VoxelSource source{.file = data_file_beside(header, parts["file"]), .detached = true};
    const std::string kind = parts.word({"filetype"}, "binary");
    if (kind != "binary" && kind != "ascii")
        fail("its filetype is {:.20}; binary and ascii are supported", kind);
    source.encoding = kind == "ascii" ? Encoding::text : Encoding::raw;
    source.start = kind == "ascii" ? after_lines(source.file, 0, skip) : skip;
    return source;
}

}  // namespace

Volume read_avs_field(const Path& path, const ReadOptions& options) {
    HeaderLines lines(path);
    VoxelSource source{path, lines.end_at("\f\f")};
    Fields fields;
    std::vector<std::string> variables;
    while (!lines.at_end()) {
        const std::string whole = lines.next(), line = trim(whole.substr(0, whole.find('#')));
        if (lower_case(line).starts_with("variable")) variables.push_back(line);
        fields.add(line, '=');
    }
    const int dimensions = parse_number<int>(fields["ndim"]);
    if (dimensions < 2 || dimensions > 3)
        fail("holds {}-dimensional data, not a volume", dimensions);
    if (fields.word({"field"}) != "uniform")
        fail("its field is {:.20}; a volume is uniform", fields["field"]);
    const glm::ivec3 size =
        checked_size({parse_number<int>(fields["dim1"]), parse_number<int>(fields["dim2"]),
                      dimensions == 3 ? parse_number<int>(fields["dim3"]) : 1});

    const glm::dvec3 first = padded(fields.numbers({"min_ext"}, dimensions), 0),
                     last = padded(fields.numbers({"max_ext"}, dimensions), 0);
    glm::dmat3 steps(1);
    for (int axis = 0; axis < 3; ++axis) {
        if (size[axis] > 1 && last[axis] > first[axis])
            steps[axis][axis] = (last[axis] - first[axis]) / (size[axis] - 1);
    }
    const Grid grid = placed_grid(size, steps, first, false);

    Series series{checked_size({fields.whole("veclen", 1), 1, 1}).x, 0, "channels"};
    ReadOptions rest = options;
    if (!variables.empty()) {  // Each channel is in a file of its own.
        source = outside_source(
            path, variables[picked(static_cast<int>(variables.size()), "channels", options)]);
        series.count = 1;
        rest.pick.reset();
    } else if (source.start == 0) {
        fail("is cut short: two form feeds should end its header");
    }

    // Only the xdr types state a byte order. The others are as a PC writes them.
    std::string type = lower_case(fields["data"]);
    if (type.starts_with("xdr_") || type.ends_with("_be")) source.byte_order = std::endian::big;
    if (type.starts_with("xdr_")) type.erase(0, 4);
    const Voxels voxels = voxels_named(type.substr(0, type.find('_')), {{"byte", "uint8"},
                                                                        {"short", "int16"},
                                                                        {"integer", "int32"},
                                                                        {"int", "int32"},
                                                                        {"float", "float32"},
                                                                        {"double", "float64"}});
    return {grid, read_picked(voxels, grid, {source}, series, rest)};
}

}  // namespace voxlab

// MetaImage, the format of ITK: .mha with the voxels inside, or .mhd with them in other files.
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

Voxels voxel_type(std::string name) {
    if (name.ends_with("_array")) name.resize(name.size() - 6);
    // In spite of its name, MET_LONG has 32 bits.
    return voxels_named(name, {{"met_uchar", "uint8"},
                               {"met_char", "int8"},
                               {"met_ushort", "uint16"},
                               {"met_short", "int16"},
                               {"met_uint", "uint32"},
                               {"met_int", "int32"},
                               {"met_ulong", "uint32"},
                               {"met_long", "int32"},
                               {"met_ulong_long", "uint64"},
                               {"met_long_long", "int64"},
                               {"met_float", "float32"},
                               {"met_double", "float64"}});
}

bool is_true(const std::string& word) {
    return word.starts_with('t') || word.starts_with('1');
}

Grid read_grid(const Fields& fields, const std::vector<double>& sizes) {
    const std::size_t n = sizes.size();
    const glm::dvec3 spacing = padded(fields.numbers({"elementspacing", "elementsize"}, n), 1);
    const std::vector<double> matrix =
        fields.numbers({"transformmatrix", "orientation", "rotation"}, n * n);

    // Each letter is the side that its axis comes from, so "RAI" is left, back and head.
    const std::string sides = fields.word({"anatomicalorientation"});
    const bool anatomical = sides.size() >= 3 && sides.find_first_not_of("rlapis") >= 3;
    glm::dmat3 steps(1);
    for (int axis = 0; axis < 3 && axis < static_cast<int>(n); ++axis) {
        if (!matrix.empty()) {
            steps[axis] = padded({matrix.begin() + axis * n, matrix.begin() + (axis + 1) * n}, 0);
        } else if (anatomical) {
            const auto side = static_cast<int>(std::string_view("rlapis").find(sides[axis]));
            steps[axis] = glm::dvec3(0);
            steps[axis][side / 2] = side % 2 == 0 ? 1 : -1;
        }
        steps[axis] *= spacing[axis];
    }
    return placed_grid(checked_size(padded(sizes, 1)), steps,
                       padded(fields.numbers({"offset", "position", "origin"}, n), 0), anatomical);
}

}  // namespace

Volume read_metaimage(const Path& path, const ReadOptions& options) {
    HeaderLines lines(path);
    Fields fields;
    while (fields.add(lines.next(), '=') != "elementdatafile") {
    }
    if (const std::string type = fields.word({"objecttype"}, "image"); type != "image")
        fail("holds a MetaIO {:.20}, not an image", type);
    const std::int64_t dimensions = parse_number<int>(fields["ndims"]);
    if (dimensions < 2 || dimensions > 4)
        fail("holds {}-dimensional data, not a volume", dimensions);
    const std::vector<double> sizes = fields.numbers({"dimsize"}, dimensions);
    if (sizes.empty()) fail("its header has no 'DimSize'");
    const Grid grid = read_grid(fields, sizes);

    Series series{dimensions == 4 ? checked_size({sizes[3], 1, 1}).x : 1, 3, "volumes"};
    if (const int channels = checked_size({fields.whole("elementnumberofchannels", 1), 1, 1}).x;
        channels > 1) {
        if (series.count > 1)
            fail("holds several volumes with several channels each; save just one");
        series = {channels, 0, "channels"};
    }

    VoxelSource source{path, lines.offset()};
    if (!is_true(fields.word({"binarydata"}, "true"))) source.encoding = Encoding::text;
    if (is_true(fields.word({"compresseddata"}))) source.encoding = Encoding::zipped;
    if (is_true(fields.word({"binarydatabyteordermsb", "elementbyteordermsb"})))
        source.byte_order = std::endian::big;
    const std::int64_t header_size = fields.whole("headersize", 0);
    if (header_size < -1) fail("its HeaderSize of {} is invalid", header_size);
    if (header_size == -1 && source.encoding == Encoding::raw)
        source.skip = VoxelSource::to_the_last_bytes;

    const std::string where = fields.word({"elementdatafile"});
    std::vector<std::string> names;
    if (where == "list" || where.starts_with("list ")) {
        while (!lines.at_end()) {
            if (std::string name = lines.next(); !name.empty()) names.push_back(std::move(name));
        }
    } else if (where != "local") {
        names = numbered_files(fields["elementdatafile"]);
    }
    std::vector<VoxelSource> sources(where == "local" ? 1 : 0, source);
    for (const std::string& name : names) {
        sources.push_back({data_file_beside(path, name),
                           static_cast<std::uint64_t>(std::max<std::int64_t>(header_size, 0)),
                           source.skip, source.encoding, source.byte_order, true});
    }
    const Rescale rescale{
        static_cast<float>(padded(fields.numbers({"elementtointensityfunctionslope"}, 1), 1).x),
        static_cast<float>(padded(fields.numbers({"elementtointensityfunctionoffset"}, 1), 0).x)};
    return {
        grid,
        read_picked(voxel_type(lower_case(fields["elementtype"])), grid, sources, series, options),
        rescale};
}

}  // namespace voxlab

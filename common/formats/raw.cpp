// Bare voxels, x fastest. The file's name or the user must say how many, and of which type.
#include <algorithm>

#include "base/text.hpp"
#include "formats/byte_stream.hpp"
#include "formats/formats.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// "256x256x128" as three numbers.
std::optional<glm::dvec3> three_numbers(const std::string& text) {
    const std::vector<std::string> parts = split(text, "x");
    if (parts.size() != 3 || text.find_first_not_of("0123456789.x") != std::string::npos)
        return std::nullopt;
    return glm::dvec3(parse_number<double>(parts[0]), parse_number<double>(parts[1]),
                      parse_number<double>(parts[2]));
}

}  // namespace

std::optional<std::string> raw_layout_in_name(const Path& path) {
    // Names have underscores and digits of their own, so look from the end.
    std::vector<std::string> words = split(lower_case(path.filename().string()), "_-. ");
    std::ranges::reverse(words);
    const auto size = std::ranges::find_if(
        words, [](const std::string& word) { return three_numbers(word).has_value(); });
    if (size == words.end()) return std::nullopt;
    const auto is_type = [](const std::string& word) {
        return word.starts_with("uint") || word.starts_with("int") || word.starts_with("float");
    };
    const auto type = std::find_if(words.begin(), size, is_type);
    return type == size ? *size : *size + "," + *type;
}

Volume read_raw(const Path& path, const ReadOptions& options) {
    std::optional<glm::dvec3> size;
    glm::dvec3 spacing(1);
    std::string type;
    VoxelSource source{path};
    for (const std::string& word : split(lower_case(options.raw), ",: ")) {
        if (word == "big" || word == "little") {
            source.byte_order = word == "big" ? std::endian::big : std::endian::little;
        } else if (word.starts_with("skip=")) {
            source.skip = parse_number<unsigned>(word.substr(5));
        } else if (word.starts_with("spacing=")) {
            spacing = three_numbers(word.substr(8)).value_or(glm::dvec3(0));
        } else if (three_numbers(word)) {
            size = three_numbers(word);
        } else {
            type = word;
        }
    }
    if (!size) fail("--raw needs the sizes and the type, as in --raw 256x256x128,uint16");
    const Grid grid =
        placed_grid(checked_size(*size), {spacing.x, 0, 0, 0, spacing.y, 0, 0, 0, spacing.z},
                    glm::dvec3(0), false);

    // With no header to check, the file's length is the only sign that the layout is right.
    const bool zipped = extension_of(path) == ".gz" && is_gzip(path);
    if (zipped) source.encoding = Encoding::zipped;
    const std::uint64_t length = ByteStream(path, 0, zipped).skip(UINT64_MAX);
    if (type.empty() && length != source.skip + grid.count()) {
        fail("has {} bytes for {} voxels; give their type, as in --raw {},uint16", length,
             grid.count(), options.raw);
    }
    const Voxels voxels =
        voxels_named(type.empty() ? "uint8" : type, {{"float", "float32"}, {"double", "float64"}});
    if (const std::uint64_t needed = source.skip + grid.count() * bytes_per_voxel(voxels);
        needed != length) {
        fail("is {}: {} needs {} bytes, but it has {}", length < needed ? "cut short" : "too long",
             options.raw, needed, length);
    }
    return {grid, read_picked(voxels, grid, {source}, {}, options)};
}

}  // namespace voxlab

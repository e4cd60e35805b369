// NumPy's .npy: a Python dictionary as text, and then the array. Its last index is x.
#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// What follows `key` in the dictionary, up to the first of `ends`.
std::string entry(const std::string& dictionary, const std::string& key, const char* ends) {
    const std::size_t colon = dictionary.find(':', dictionary.find(key));
    if (colon == std::string::npos) fail("its header has no '{}'", key);
    return dictionary.substr(colon + 1, dictionary.find_first_of(ends, colon) - colon - 1);
}

}  // namespace

Volume read_numpy(const Path& path, const ReadOptions& options) {
    const BinaryHeader header(read_bytes(path, 1 << 16), std::endian::little);
    const bool is_first_version = header.at<std::uint8_t>(6) == 1;
    const std::size_t start = is_first_version ? 10 : 12;
    const std::size_t length =
        is_first_version ? header.at<std::uint16_t>(8) : header.at<std::uint32_t>(8);
    const std::string dictionary = header.text(start, length);

    // Such as '<f4': the byte order, the kind, and the width in bytes.
    const std::string code = join(split(entry(dictionary, "descr", ",}"), " '\""), "");
    const std::map<char, const char*> families{
        {'u', "uint"}, {'b', "uint"}, {'i', "int"}, {'f', "float"}};
    if (code.size() != 3 || !families.contains(code[1]))
        fail("its array is of the type {:.30}; a volume has one real number for each voxel", code);
    const std::string type = fmt::format("{}{}", families.at(code[1]), 8 * (code[2] - '0'));

    std::vector<double> shape;
    for (const std::string& side : split(entry(dictionary, "shape", ")"), " (,L"))
        shape.push_back(static_cast<double>(parse_number<std::int64_t>(side)));
    while (shape.size() > 3 && std::ranges::count(shape, 1) > 0)
        shape.erase(std::ranges::find(shape, 1));
    if (shape.size() < 2 || shape.size() > 4)
        fail("holds {}-dimensional data, not a volume", shape.size());

    // A short last index of four is a channel. Otherwise the first counts the volumes.
    const bool columns_first = trim(entry(dictionary, "fortran_order", ",}")) == "True";
    Series series;
    if (shape.size() == 4) {
        const bool channels = shape[3] <= 4 && shape[0] > 4;
        const auto extra = channels ? shape.end() - 1 : shape.begin();
        series = {checked_size({*extra, 1, 1}).x, channels == columns_first ? 3 : 0,
                  channels ? "channels" : "volumes"};
        shape.erase(extra);
    }
    if (shape.size() == 2) shape.insert(shape.begin(), 1);
    const Grid grid{checked_size({shape[2], shape[1], shape[0]})};
    const Grid stored{columns_first ? glm::ivec3(grid.size.z, grid.size.y, grid.size.x)
                                    : grid.size};

    const VoxelSource source{path, start + length, 0, Encoding::raw,
                             code[0] == '>' ? std::endian::big : std::endian::little};
    Voxels voxels =
        read_picked(voxels_named(type, {{"float16", "uint16"}}), stored, {source}, series, options);
    const auto transposed = [&]<class Stored>(const std::vector<Stored>& numbers) -> Voxels {
        return for_all_voxels<Stored>(grid, [&](glm::ivec3 v) {
            return numbers[stored.offset({v.z, v.y, v.x})];
        });
    };
    if (columns_first) voxels = std::visit(transposed, voxels);
    return {grid, type == "float16" ? from_half_floats(voxels) : std::move(voxels)};
}

}  // namespace voxlab

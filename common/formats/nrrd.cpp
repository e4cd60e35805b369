// NRRD, "nearly raw raster data": a text header, with the voxels after it or in other files.

#include <algorithm>
#include <cmath>
#include <optional>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/nrrd_header.hpp"
#include "formats/text_header.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

bool is_one_of(const std::string& text, std::string_view spellings) {
    return std::ranges::count(split(spellings, "|"), join(split(lower_case(text)), " ")) > 0;
}

Voxels voxel_type(const std::string& name) {
    constexpr std::pair<const char*, const char*> types[] = {
        {"uchar|unsigned char|uint8_t", "uint8"},
        {"signed char|int8_t", "int8"},
        {"ushort|unsigned short|unsigned short int|uint16_t", "uint16"},
        {"short|short int|signed short|signed short int|int16_t", "int16"},
        {"uint|unsigned int|uint32_t", "uint32"},
        {"int|signed int|int32_t", "int32"},
        {"ulonglong|unsigned long long|unsigned long long int|uint64_t", "uint64"},
        {"longlong|long long|long long int|signed long long|signed long long int|int64_t", "int64"},
        {"float", "float32"},
        {"double", "float64"}};
    const auto* type =
        std::ranges::find_if(types, [&](const auto& one) { return is_one_of(name, one.first); });
    return voxels_named(type == std::end(types) ? lower_case(name) : type->second, {});
}

Encoding encoding(const std::string& name) {
    if (is_one_of(name, "raw")) return Encoding::raw;
    if (is_one_of(name, "gz|gzip")) return Encoding::zipped;
    if (is_one_of(name, "txt|text|ascii")) return Encoding::text;
    if (is_one_of(name, "hex")) return Encoding::hexadecimal;
    fail("its encoding is {:.40}; save it as raw or gzip", is_one_of(name, "bz2") ? "bzip2" : name);
}

/// The vectors of "(1,0,0) none (0,2,0)", with nothing for each "none".
std::vector<std::optional<glm::dvec3>> parse_vectors(const std::string& text) {
    std::vector<std::optional<glm::dvec3>> vectors;
    for (const std::string& piece : split(text, ")")) {
        const std::size_t open = std::min(piece.find('('), piece.size());
        vectors.resize(vectors.size() + split(piece.substr(0, open)).size());
        if (open == piece.size()) continue;
        const std::vector<std::string> numbers = split(piece.substr(open + 1), ", \t");
        glm::dvec3 vector(0);
        for (int i = 0; i < 3 && i < std::ssize(numbers); ++i) {
            vector[i] = parse_number<double>(numbers[i]);
        }
        vectors.emplace_back(vector);
    }
    return vectors;
}

/// A field with one word for each axis; no words if it is absent.
std::vector<std::string> per_axis(const NrrdHeader& header, const std::string& name) {
    if (!header.has(name)) return {};
    std::vector<std::string> words = split(header[name]);
    if (std::ssize(words) != parse_number<int>(header["dimension"])) {
        fail("its '{}' field has {} entries, but its dimension is {}", name, words.size(),
             header["dimension"]);
    }
    return words;
}

/// Which of the file's axes lie in space. One other may count time steps or channels.
struct Axes {
    std::vector<std::size_t> spatial;
    Series series;
};

Axes sort_axes(const NrrdHeader& header) {
    const std::string& all_sizes = header["sizes"];
    const std::vector<std::string> sizes = per_axis(header, "sizes");
    const std::vector<std::string> kinds = per_axis(header, "kinds");
    const auto directions =
        parse_vectors(header.has("spacedirections") ? header["spacedirections"] : "");
    const auto size_of = [&](std::size_t axis) { return parse_number<int>(sizes[axis]); };

    // With nothing said of the axes, a short first one of four is taken for channels.
    const bool unmarked = kinds.empty() && directions.empty() && sizes.size() == 4;
    Axes axes;
    for (std::size_t axis = 0; axis < sizes.size(); ++axis) {
        const bool in_space = (kinds.empty() || is_one_of(kinds[axis], "domain|space|none|???")) &&
                              (axis >= directions.size() || directions[axis]) &&
                              axes.spatial.size() < 3 && (!unmarked || axis != 0 || size_of(0) > 4);
        if (in_space) {
            axes.spatial.push_back(axis);
        } else if (size_of(axis) != 1) {
            if (axes.series.count != 1) axes.spatial.clear();
            axes.series = {size_of(axis), static_cast<int>(axes.spatial.size()),
                           axes.spatial.empty() ? "channels" : "volumes"};
        }
    }
    if (axes.spatial.size() < 2 || sizes.size() > 5) {
        fail("holds {}-dimensional data (sizes {:.40}), not a volume", sizes.size(), all_sizes);
    }
    return axes;
}

/// What x, y and z are multiplied by to get from the header's `space` to left, back and head.
std::optional<glm::dvec3> anatomical_signs(const NrrdHeader& header) {
    const std::string space = header.has("space") ? lower_case(header["space"]) : "";
    const auto is = [&](const char* name, const char* initials) {
        return space.starts_with(name) || space.starts_with(initials);
    };
    if (is("left-posterior-superior", "lps")) return glm::dvec3(1, 1, 1);
    if (is("right-anterior-superior", "ras")) return glm::dvec3(-1, -1, 1);
    if (is("left-anterior-superior", "las")) return glm::dvec3(1, -1, 1);
    return std::nullopt;
}

/// Of the world's x, y and z, from `"mm" "mm" "um"`.
std::array<std::string, 3> units_of(const NrrdHeader& header,
                                    const std::vector<std::size_t>& axes) {
    const bool by_world = header.has("spacedirections");
    const char* field = by_world ? "spaceunits" : "units";
    std::vector<std::string> quoted;
    bool inside = false;
    for (const char letter : header.has(field) ? header[field] : "") {
        if (letter == '"' && !inside) quoted.emplace_back();
        if (letter != '"' && inside) quoted.back() += letter;
        inside = inside != (letter == '"');
    }
    std::array<std::string, 3> units;
    for (std::size_t i = 0; i < axes.size(); ++i) {
        if (const std::size_t at = by_world ? i : axes[i]; at < quoted.size())
            units[i] = quoted[at];
    }
    return units;
}

Grid read_grid(const NrrdHeader& header, const std::vector<std::size_t>& axes) {
    const std::vector<std::string> sizes = per_axis(header, "sizes");
    const std::vector<std::string> spacings = per_axis(header, "spacings");
    const std::vector<std::string> mins = per_axis(header, "axismins");
    const std::vector<std::string> maxs = per_axis(header, "axismaxs");
    const std::vector<std::string> centers =
        per_axis(header, header.has("centers") ? "centers" : "centerings");
    const auto directions =
        parse_vectors(header.has("spacedirections") ? header["spacedirections"] : "");
    if (!directions.empty() && directions.size() != sizes.size()) {
        fail("has {} space directions for {} axes", directions.size(), sizes.size());
    }
    const auto number = [](const std::vector<std::string>& words, std::size_t axis, double absent) {
        const double stated = words.empty() ? absent : parse_number<double>(words[axis]);
        return std::isnan(stated) ? absent : stated;
    };

    glm::dvec3 size(1);
    glm::dmat3 steps(1);
    glm::dvec3 origin(0);
    for (int i = 0; i < std::ssize(axes); ++i) {
        size[i] = static_cast<double>(parse_number<std::int64_t>(sizes[axes[i]]));
        origin[i] = number(mins, axes[i], 0);

        // Its two ends are the outer voxels' centres if it says "node", and else their far sides.
        const bool node = !centers.empty() && is_one_of(centers[axes[i]], "node");
        const double length = number(maxs, axes[i], origin[i]) - origin[i];
        const bool by_ends =
            length != 0 && size[i] > (node ? 1 : 0) && number(spacings, axes[i], 0) == 0;
        steps[i][i] = by_ends ? length / (size[i] - (node ? 1 : 0)) : number(spacings, axes[i], 1);
        if (by_ends && !node) origin[i] += steps[i][i] / 2;
        if (!directions.empty()) steps[i] = directions[axes[i]].value();
    }
    if (axes.size() == 2) steps[2] = glm::normalize(glm::cross(steps[0], steps[1]));
    if (header.has("spaceorigin")) {
        for (const auto& stated : parse_vectors(header["spaceorigin"])) {
            if (stated && !std::isnan(stated->x)) origin = *stated;
        }
    }

    const std::optional<glm::dvec3> signs = anatomical_signs(header);
    const glm::dvec3 flip =
        signs.value_or(glm::dvec3(1)) * in_one_unit(glm::dvec3(1), units_of(header, axes));
    for (int i = 0; i < 3; ++i) steps[i] *= flip;
    return placed_grid(checked_size(size), steps, origin * flip, signs.has_value());
}

std::vector<VoxelSource> voxel_sources(const NrrdHeader& header, const Path& path, bool wide) {
    VoxelSource attached{path, header.length, 0, encoding(header["encoding"])};
    if (header.has("byteskip")) attached.skip = parse_number<std::int64_t>(header["byteskip"]);
    const bool binary = attached.encoding == Encoding::raw || attached.encoding == Encoding::zipped;
    if (attached.skip < (binary ? -1 : 0)) fail("its 'byte skip' of {} is invalid", attached.skip);
    if (wide && attached.encoding != Encoding::text) {
        if (!is_one_of(header["endian"], "big|little")) fail("its 'endian' is not big or little");
        if (is_one_of(header["endian"], "big")) attached.byte_order = std::endian::big;
    }

    std::vector<VoxelSource> sources;
    for (const std::string& name : header.data_files()) {
        sources.push_back({data_file_beside(path, name), 0, attached.skip, attached.encoding,
                           attached.byte_order, true});
    }
    if (sources.empty()) sources.push_back(attached);
    if (const int lines = header.has("lineskip") ? parse_number<int>(header["lineskip"]) : 0) {
        for (VoxelSource& source : sources) {
            source.start = concerning(source.file.filename().string(), [&] {
                return after_lines(source.file, source.start, lines);
            });
        }
    }
    return sources;
}

}  // namespace

Volume read_nrrd(const Path& path, const ReadOptions& options) {
    const NrrdHeader header = read_nrrd_header(path);
    const Axes axes = sort_axes(header);
    const Grid grid = read_grid(header, axes.spatial);
    const Voxels type = voxel_type(header["type"]);
    const bool wide = bytes_per_voxel(type) > 1;
    return {grid, read_picked(type, grid, voxel_sources(header, path, wide), axes.series, options)};
}

}  // namespace voxlab

// Each format is a header before the same voxels.
#include <algorithm>
#include <bit>
#include <cstring>

#include "base/text.hpp"
#include "formats/binary_header.hpp"
#include "formats/byte_stream.hpp"
#include "formats/dat.hpp"
#include "formats/volume_file.hpp"
#include "settings/settings.hpp"

namespace voxlab {
namespace {

std::string bytes_of(const Voxels& voxels, std::endian order) {
    std::string bytes = std::visit(
        [](const auto& stored) {
            return std::string(reinterpret_cast<const char*>(stored.data()),
                               stored.size() * sizeof stored[0]);
        },
        voxels);
    to_native_order(bytes.data(), bytes.size(), bytes_per_voxel(voxels), order);
    return bytes;
}

/// For the formats that have no rescale of their own.
Voxels plain_values(const Volume& volume) {
    const Rescale rescale = volume.rescale();
    if (rescale.slope == 1 && rescale.intercept == 0) return volume.as_read();
    const auto rescaled = [&](const auto& stored) -> Voxels {
        std::vector<float> values(stored.size());
        std::ranges::transform(stored, values.begin(), rescale);
        return values;
    };
    return std::visit(rescaled, volume.as_read());
}

std::string three(glm::vec3 v, const char* between = " ") {
    return fmt::format("{1}{0}{2}{0}{3}", between, v.x + 0.0f, v.y + 0.0f, v.z + 0.0f);
}

std::string three(glm::ivec3 v) {
    return fmt::format("{} {} {}", v.x, v.y, v.z);
}

// The lists of type names below are in the order of Voxels.

std::string nrrd_file(const Volume& volume) {
    constexpr const char* types[] = {"uint8", "int8",   "uint16", "int16", "uint32",
                                     "int32", "uint64", "int64",  "float", "double"};
    const Grid& grid = volume.grid();
    const Voxels voxels = plain_values(volume);
    const glm::mat4 steps = grid.voxel_to_world();
    const auto column = [&](int i) { return "(" + three(glm::vec3(steps[i]), ",") + ")"; };
    return fmt::format(
               "NRRD0004\ntype: {}\ndimension: 3\n{}\nsizes: {}\nspace directions: {} {} {}\nspace "
               "origin: {}\n"
               "kinds: domain domain domain\nendian: little\nencoding: raw\n\n",
               types[voxels.index()],
               grid.anatomical ? "space: left-posterior-superior" : "space dimension: 3",
               three(grid.size), column(0), column(1), column(2),
               "(" + origin_text(grid, ",") + ")") +
           bytes_of(voxels, std::endian::little);
}

std::string metaimage_file(const Volume& volume) {
    constexpr const char* types[] = {"UCHAR", "CHAR",       "USHORT",    "SHORT", "UINT",
                                     "INT",   "ULONG_LONG", "LONG_LONG", "FLOAT", "DOUBLE"};
    const Grid& grid = volume.grid();
    const Voxels voxels = plain_values(volume);
    std::string sides = "AnatomicalOrientation = ";
    for (int axis = 0; axis < 3; ++axis) {
        const glm::vec3 along = glm::abs(grid.axes[axis]);
        const auto main = static_cast<int>(std::max_element(&along.x, &along.x + 3) - &along.x);
        sides += "RLAPIS"[2 * main + (grid.axes[axis][main] < 0 ? 1 : 0)];
    }
    return fmt::format(
               "ObjectType = Image\nNDims = 3\nBinaryData = True\nBinaryDataByteOrderMSB = "
               "False\nTransformMatrix = {} {} {}\n"
               "Offset = {}\n{}ElementSpacing = {}\nDimSize = {}\nElementType = "
               "MET_{}\nElementDataFile = LOCAL\n",
               three(grid.axes[0]), three(grid.axes[1]), three(grid.axes[2]),
               origin_text(grid, " "), grid.anatomical ? sides + "\n" : "", three(grid.spacing),
               three(grid.size), types[voxels.index()]) +
           bytes_of(voxels, std::endian::little);
}

std::string vtk_file(const Volume& volume) {
    constexpr const char* types[] = {
        "unsigned_char", "signed_char",   "unsigned_short", "short", "unsigned_int",
        "int",           "vtktypeuint64", "vtktypeint64",   "float", "double"};
    const Grid& grid = volume.grid();
    if (grid.axes != glm::mat3(1)) notice("a legacy VTK file cannot hold the volume's orientation");
    const Voxels voxels = plain_values(volume);
    return fmt::format(
               "# vtk DataFile Version 3.0\nWritten by voxlab\nBINARY\nDATASET "
               "STRUCTURED_POINTS\nDIMENSIONS {}\nSPACING {}\n"
               "ORIGIN {}\nPOINT_DATA {}\nSCALARS values {}\nLOOKUP_TABLE default\n",
               three(grid.size), three(grid.spacing), origin_text(grid, " "), grid.count(),
               types[voxels.index()]) +
           bytes_of(voxels, std::endian::big);
}

/// NIfTI-1, in this machine's byte order, with the placement as an sform.
std::string nifti_file(const Volume& volume) {
    using Short = std::int16_t;
    constexpr Short types[] = {2, 256, 512, 4, 768, 8, 1280, 1024, 16, 64};
    const Grid& grid = volume.grid();
    if (glm::any(glm::greaterThan(grid.size, glm::ivec3(32767))))
        fail("NIfTI-1 holds at most 32767 voxels a side");
    glm::mat4 columns = grid.voxel_to_world();
    columns[3] += glm::vec4(grid.anchor, 0);
    if (grid.anchor != glm::dvec3(glm::vec3(grid.anchor)))
        notice("a NIfTI-1 file holds the volume's origin to only 7 digits");
    const glm::mat4 rows = glm::transpose(columns);
    const bool placed =
        grid.anatomical || glm::vec3(columns[3]) != glm::vec3(0) || grid.axes != glm::mat3(1);

    std::string header(352, '\0');
    const auto put = [&](std::size_t offset, auto... values) {
        ((std::memcpy(&header[offset], &values, sizeof values), offset += sizeof values), ...);
    };
    put(0, 348);
    put(40, Short{3}, glm::vec<3, Short>(grid.size), glm::vec<4, Short>(1));
    put(70, types[volume.stored().index()],
        static_cast<Short>(8 * bytes_per_voxel(volume.stored())));
    put(76, 1.0f, grid.spacing);
    put(108, 352.0f, volume.rescale().slope, volume.rescale().intercept);
    put(254, static_cast<Short>(placed));
    put(280, -rows[0], -rows[1], rows[2]);  // From left and back to right and front.
    header.replace(344, 3, "n+1");
    return header + bytes_of(volume.as_read(), std::endian::native);
}

using Writer = std::string (*)(const Volume&);

Writer writer_for(const Path& path) {
    const std::string name = lower_case(path.filename().string());
    if (name.ends_with(".nrrd")) return nrrd_file;
    if (name.ends_with(".mha")) return metaimage_file;
    if (name.ends_with(".vtk")) return vtk_file;
    if (name.ends_with(".nii")) return nifti_file;
    if (name.ends_with(".nii.gz"))
        return [](const Volume& volume) { return gzipped(nifti_file(volume)); };
    return nullptr;
}

}  // namespace

std::string origin_text(const Grid& grid, const char* between) {
    const auto along = [&](int axis) {
        return number_text(grid.origin[axis] + 0.0f, grid.anchor[axis]);
    };
    return join({along(0), along(1), along(2)}, between);
}

void check_volume_name(const Path& path) {
    if (writer_for(path) == nullptr && extension_of(path) != ".dat") {
        throw UsageError(path.string() +
                         ": a volume's name must end in .nrrd, .mha, .nii, .nii.gz, .vtk or .dat");
    }
}

void write_volume(const Volume& volume, const Path& path) {
    check_volume_name(path);
    if (const Writer writer = writer_for(path))
        return write_file(path, concerning(path.string(), [&] { return writer(volume); }));
    write_dat(volume, path);
    if (volume.grid() != Grid{volume.size()})
        notice("a .dat file cannot hold the volume's spacing, origin or orientation");
}

}  // namespace voxlab

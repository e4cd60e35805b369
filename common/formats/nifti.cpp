// NIfTI-1 and NIfTI-2, the formats of brain imaging: .nii, .nii.gz, or a .hdr and .img pair.

#ifdef VOXLAB_HAS_NIFTI
#include <nifti2_io.h>
#endif

#include <algorithm>
#include <cmath>
#include <cstring>
#include <memory>

#include "base/error.hpp"
#include "formats/byte_stream.hpp"
#include "formats/formats.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// A header starts with its own length, in either byte order: 348 for version 1, 540 for 2.
int nifti_version(const std::string& bytes) {
    using namespace std::string_view_literals;
    if (bytes.starts_with("\x5c\x01\0\0"sv) || bytes.starts_with("\0\0\x01\x5c"sv)) return 1;
    if (bytes.starts_with("\x1c\x02\0\0"sv) || bytes.starts_with("\0\0\x02\x1c"sv)) return 2;
    return 0;
}

}  // namespace

bool is_nifti(const std::string& first_bytes) {
    return nifti_version(first_bytes) != 0;
}

#ifndef VOXLAB_HAS_NIFTI

Volume read_nifti(const Path&, const ReadOptions&) {
    fail(
        "is a NIfTI file, but voxlab was built without nifti_clib; install libnifti2-dev and "
        "build again");
}

#else

namespace {

using NiftiImage = std::unique_ptr<nifti_image, decltype(&nifti_image_free)>;

/// nifti_clib makes sense of the header. The voxels come through read_voxels(), which checks the
/// file's length first and, unlike the library, leaves NaN out of the range.
template <class Header>
NiftiImage interpret(const std::string& bytes, int (*looks_good)(const Header*),
                     void (*swap)(Header*), nifti_image* (*convert)(Header, const char*)) {
    Header stored{};
    if (bytes.size() < sizeof stored) fail("is cut short within its NIfTI header");
    std::memcpy(&stored, bytes.data(), sizeof stored);
    Header native = stored;
    if (native.sizeof_hdr != sizeof native) swap(&native);

    nifti_set_debug_level(0);
    const auto possible = [&](int axis) {
        return axis > native.dim[0] || (native.dim[axis] >= 1 && native.dim[axis] < 1 << 30);
    };
    // The library swaps a header as the version in its mark says, whatever its real size.
    const bool true_version =
        (NIFTI_VERSION(native) > 1) == (sizeof native > 348) && NIFTI_VERSION(native) <= 2;
    const bool sound = true_version &&
                       std::ranges::all_of(std::array{1, 2, 3, 4, 5, 6, 7}, possible) &&
                       native.dim[0] >= 1 && native.dim[0] <= 7 && looks_good(&native) != 0 &&
                       native.vox_offset >= 0 && native.vox_offset < 1e12;
    NiftiImage image(sound ? convert(stored, nullptr) : nullptr, nifti_image_free);
    if (!image) fail("its NIfTI header is damaged");
    return image;
}

Voxels voxel_type(int datatype) {
    switch (datatype) {
        case DT_RGB24:
        case DT_RGBA32:
        case DT_UINT8: return std::vector<std::uint8_t>{};
        case DT_INT8: return std::vector<std::int8_t>{};
        case DT_UINT16: return std::vector<std::uint16_t>{};
        case DT_INT16: return std::vector<std::int16_t>{};
        case DT_UINT32: return std::vector<std::uint32_t>{};
        case DT_INT32: return std::vector<std::int32_t>{};
        case DT_UINT64: return std::vector<std::uint64_t>{};
        case DT_INT64: return std::vector<std::int64_t>{};
        case DT_FLOAT32: return std::vector<float>{};
        case DT_FLOAT64: return std::vector<double>{};
        default:
            fail("its voxels are {}; a volume has one real number for each",
                 nifti_datatype_string(datatype));
    }
}

Grid read_grid(const nifti_image& image) {
    const auto side = [&](int axis) { return axis <= image.ndim ? image.dim[axis] : 1; };
    const glm::ivec3 size = checked_size({side(1), side(2), side(3)});

    // With neither transform stated, the library's qform is just the spacing. A stated one leads
    // to right, front and head; the course's frame is left, back and head.
    const bool anatomical = image.sform_code > 0 || image.qform_code > 0;
    const auto& matrix = (image.sform_code > 0 ? image.sto_xyz : image.qto_xyz).m;
    const double flip = anatomical ? -1 : 1;
    const auto column = [&](int i) {
        return glm::dvec3(flip * matrix[0][i], flip * matrix[1][i], matrix[2][i]);
    };
    return placed_grid(size, {column(0), column(1), column(2)}, column(3), anatomical);
}

Series series_of(const nifti_image& image) {
    double volumes = 1;
    for (int axis = 4; axis <= image.ndim; ++axis) volumes *= static_cast<double>(image.dim[axis]);
    const bool colour = image.datatype == DT_RGB24 || image.datatype == DT_RGBA32;
    if (volumes > 1e6 || (colour && volumes > 1))
        fail("holds more volumes than can be chosen from");
    if (colour) return {image.nbyper, 0, "colour channels"};
    return {static_cast<int>(volumes), 3, "volumes"};
}

/// The .img file that belongs to a .hdr file. Either may be zipped.
Path image_file_of(Path header) {
    if (is_gzip(header)) header.replace_extension();
    const Path plain = header.replace_extension(header.extension() == ".HDR" ? ".IMG" : ".img");
    const Path zipped = plain.string() + ".gz";
    return !std::filesystem::exists(plain) && std::filesystem::exists(zipped) ? zipped : plain;
}

}  // namespace

Volume read_nifti(const Path& path, const ReadOptions& options) {
    const std::string bytes = first_bytes(path, sizeof(nifti_2_header));
    const int version = nifti_version(bytes);
    const NiftiImage image =
        version == 1
            ? interpret(bytes, nifti_hdr1_looks_good, nifti_swap_as_nifti1, nifti_convert_n1hdr2nim)
            : interpret(bytes, nifti_hdr2_looks_good, nifti_swap_as_nifti2,
                        nifti_convert_n2hdr2nim);
    const Grid grid = read_grid(*image);

    const bool detached = bytes[version == 1 ? 345 : 5] != '+';  // The mark is "n+1" or "ni1".
    VoxelSource source{.file = detached ? image_file_of(path) : path, .detached = detached};
    source.skip = image->iname_offset;
    if (detached ? source.file.extension() == ".gz" : is_gzip(path)) {
        source.encoding = Encoding::zipped;
    }
    if (bytes[0] == 0) source.byte_order = std::endian::big;

    Rescale rescale;
    if (image->scl_slope != 0) {
        rescale = {static_cast<float>(image->scl_slope), static_cast<float>(image->scl_inter)};
    }
    return {grid,
            read_picked(voxel_type(image->datatype), grid, {source}, series_of(*image), options),
            rescale};
}

#endif

}  // namespace voxlab

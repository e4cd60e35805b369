#include "support/slice_files.hpp"

#include "support/volume_files.hpp"

namespace voxlab {
namespace {

using Short = std::uint16_t;
using Long = std::uint32_t;

std::string pixel_bytes(const std::vector<std::int16_t>& pixels) {
    return {reinterpret_cast<const char*>(pixels.data()), 2 * pixels.size()};
}

std::string backslashed(glm::vec3 v) {
    return fmt::format("{:.6f}\\{:.6f}\\{:.6f}", v.x, v.y, v.z);
}

}  // namespace

std::string dicom_bytes(glm::ivec2 size, const std::vector<std::int16_t>& pixels, DicomTags tags) {
    const auto binary = [](int number) { return bytes_of(static_cast<Short>(number)); };
    tags.insert({{0x00080016, std::string("1.2.840.10008.5.1.4.1.1.2") + '\0'},
                 {0x00080060, "CT"},
                 {0x00280002, binary(1)},
                 {0x00280004, "MONOCHROME2"},
                 {0x00280010, binary(size.y)},
                 {0x00280011, binary(size.x)},
                 {0x00280100, binary(16)},
                 {0x00280101, binary(16)},
                 {0x00280102, binary(15)},
                 {0x00280103, binary(1)},
                 {0x7fe00010, pixel_bytes(pixels)}});
    return dicom_elements(tags);
}

std::string dicom_elements(DicomTags tags) {
    std::string bytes;
    for (auto& [tag, value] : tags) {
        value.resize((value.size() + 1) / 2 * 2, ' ');
        bytes += bytes_of(static_cast<Short>(tag >> 16), static_cast<Short>(tag),
                          static_cast<Long>(value.size())) +
                 value;
    }
    return bytes;
}

DicomTags dicom_placement(const Grid& grid, int z) {
    return {{0x00200032, backslashed(grid.to_world({0, 0, z}))},
            {0x00200037, backslashed(grid.axes[0]) + "\\" + backslashed(grid.axes[1])},
            {0x00280030, fmt::format("{}\\{}", grid.spacing.y, grid.spacing.x)}};
}

std::string tiff_bytes(const Volume& volume, const std::string& description) {
    const glm::uvec3 size = volume.size();
    std::string bytes = "II" + bytes_of(Short{42}, Long{0}) + description;
    bytes.resize((bytes.size() + 2) / 2 * 2);
    std::size_t link = 4;  // Where the place of the next page's directory is to be written.
    for (int z = 0; z < volume.size().z; ++z) {
        const Long strip = bytes.size();
        bytes += pixel_bytes(slice_of(volume, z));
        bytes.replace(link, 4, bytes_of(static_cast<Long>(bytes.size())));
        const auto entry = [](Short tag, Long value) {
            return bytes_of(tag, Short{4}, Long{1}, value);
        };
        bytes +=
            bytes_of(Short{8}) + entry(256, size.x) + entry(257, size.y) + entry(258, 16) +
            entry(262, 1) +
            bytes_of(Short{270}, Short{2}, static_cast<Long>(description.size() + 1), Long{8}) +
            entry(273, strip) + entry(279, 2 * size.x * size.y) + entry(339, 2);
        link = bytes.size();
        bytes += bytes_of(Long{0});
    }
    return bytes;
}

std::vector<std::int16_t> slice_of(const Volume& volume, int z) {
    std::vector<std::int16_t> pixels;
    for (int y = 0; y < volume.size().y; ++y) {
        for (int x = 0; x < volume.size().x; ++x) pixels.push_back(volume.at({x, y, z}));
    }
    return pixels;
}

}  // namespace voxlab

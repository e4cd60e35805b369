#include "base/error.hpp"
#include "formats/image_pages.hpp"

#ifndef VOXLAB_HAS_TIFF

void voxlab::for_each_tiff_page(const Path&, const std::function<void(const Page&)>&) {
    fail(
        "is a TIFF file, but voxlab was built without libtiff; install libtiff-dev and build "
        "again");
}

#else

#include <tiffio.h>

#include <cstring>
#include <fstream>
#include <memory>

#include "formats/stack_description.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

template <class Value>
Value field(TIFF* tiff, std::uint32_t tag, Value absent = {}) {
    TIFFGetField(tiff, tag, &absent);
    return absent;
}

/// A page is stored in tiles, or in strips, which are tiles as wide as the page; and either with
/// its channels side by side, or one channel after another.
std::vector<char> read_pixels(TIFF* tiff, const Page& page, std::size_t number_size) {
    const bool tiled = TIFFIsTiled(tiff) != 0;
    const glm::uvec2 size = page.size;
    const glm::uvec2 tile =
        tiled ? glm::uvec2(field<std::uint32_t>(tiff, TIFFTAG_TILEWIDTH),
                           field<std::uint32_t>(tiff, TIFFTAG_TILELENGTH))
              : glm::uvec2(size.x, std::min(field(tiff, TIFFTAG_ROWSPERSTRIP, size.y), size.y));
    if (tile != glm::clamp(tile, glm::uvec2(1), size + 1024U))
        fail("is a damaged TIFF file (its tiles do not fit it)");
    const int planes =
        field<std::uint16_t>(tiff, TIFFTAG_PLANARCONFIG) == PLANARCONFIG_SEPARATE ? page.stride : 1;
    const std::size_t pixel_size = page.stride * number_size, piece_size = pixel_size / planes;

    std::vector<char> bytes(pixel_size * size.x * size.y), buffer(piece_size * tile.x * tile.y);
    std::uint32_t index = 0;
    for (int plane = 0; plane < planes; ++plane) {
        for (unsigned top = 0; top < size.y; top += tile.y) {
            for (unsigned left = 0; left < size.x; left += tile.x) {
                const glm::uvec2 used = glm::min(tile, size - glm::uvec2(left, top));
                const tmsize_t got = (tiled ? TIFFReadEncodedTile : TIFFReadEncodedStrip)(
                    tiff, index++, buffer.data(), std::ssize(buffer));
                if (got < static_cast<tmsize_t>(piece_size * tile.x * used.y))
                    fail("is cut short or damaged within its pixels");
                for (std::size_t y = 0; y < used.y; ++y) {
                    char* to =
                        &bytes[((top + y) * size.x + left) * pixel_size + plane * piece_size];
                    const char* from = &buffer[y * tile.x * piece_size];
                    if (planes == 1) std::memcpy(to, from, used.x * pixel_size);
                    for (std::size_t x = 0; planes > 1 && x < used.x; ++x)
                        std::memcpy(to + x * pixel_size, from + x * piece_size, piece_size);
                }
            }
        }
    }
    return bytes;
}

/// Past 4 GB, and whenever it is asked to, ImageJ writes only the first page's directory. The other
/// pages' pixels simply follow the first's.
void visit_pages_without_directories(TIFF* tiff, const Path& path, Page page,
                                     std::size_t number_size,
                                     const std::function<void(const Page&)>& visit) {
    const std::int64_t count = pages_described(page);
    const auto* offsets = field<const std::uint64_t*>(tiff, TIFFTAG_STRIPOFFSETS);
    const std::uint64_t length = number_size * page.stride * page.size.x * page.size.y;
    if (offsets == nullptr ||
        field<std::uint16_t>(tiff, TIFFTAG_COMPRESSION, 1) != COMPRESSION_NONE || length == 0 ||
        offsets[0] + 1.0 * count * length > std::filesystem::file_size(path))
        return;
    std::ifstream file = open_file(path);
    page.description.clear();
    for (std::int64_t i = 1; i < count; ++i) {
        page.read = [&] {
            std::vector<char> bytes(length);
            file.seekg(static_cast<std::streamoff>(offsets[0] + i * length))
                .read(bytes.data(), std::ssize(bytes));
            to_native_order(bytes.data(), length, number_size,
                            TIFFIsBigEndian(tiff) != 0 ? std::endian::big : std::endian::little);
            return bytes;
        };
        visit(page);
    }
}

}  // namespace

void for_each_tiff_page(const Path& path, const std::function<void(const Page&)>& visit) {
    // libtiff passes over much that is missing at a file's end, with only a warning. Every read
    // goes through here, so that one which comes up short is noticed.
    struct File {
        std::ifstream stream;
        std::uint64_t size;
        bool ran_out = false;
    } file{open_file(path), std::filesystem::file_size(path)};
    const auto read = [](thandle_t handle, void* bytes, tmsize_t count) -> tmsize_t {
        File& from = *static_cast<File*>(handle);
        from.ran_out |= !from.stream.read(static_cast<char*>(bytes), count);
        return from.stream.gcount();
    };
    const auto seek = [](thandle_t handle, toff_t offset, int) {
        static_cast<File*>(handle)->stream.seekg(static_cast<std::streamoff>(offset));
        return offset;
    };
    TIFFSetWarningHandler(nullptr);
    TIFFSetErrorHandler(nullptr);
    const std::unique_ptr<TIFF, decltype(&TIFFClose)> owner(
        TIFFClientOpen(
            "", "rm", &file, read, read, seek, [](thandle_t) { return 0; },
            [](thandle_t handle) -> toff_t { return static_cast<File*>(handle)->size; }, nullptr,
            nullptr),
        TIFFClose);
    TIFF* tiff = owner.get();

    for (bool more = true; more;) {
        if (tiff == nullptr || file.ran_out) fail("is cut short, or is a damaged TIFF file");
        const int bits = field<std::uint16_t>(tiff, TIFFTAG_BITSPERSAMPLE, 1),
                  format = field<std::uint16_t>(tiff, TIFFTAG_SAMPLEFORMAT, SAMPLEFORMAT_UINT);
        const int stride = field<std::uint16_t>(tiff, TIFFTAG_SAMPLESPERPIXEL, 1);
        if (format > SAMPLEFORMAT_VOID || stride < 1 || stride > 16)
            fail("its pixels are not a few real numbers each");
        if (field<std::uint16_t>(tiff, TIFFTAG_PHOTOMETRIC) == PHOTOMETRIC_YCBCR)
            fail("is a colour photograph (YCbCr); save it as grey or RGB");
        const char* family = format == SAMPLEFORMAT_IEEEFP ? "float"
                             : format == SAMPLEFORMAT_INT  ? "int"
                                                           : "uint";

        Page page{
            checked_size({field<std::uint32_t>(tiff, TIFFTAG_IMAGEWIDTH),
                          field<std::uint32_t>(tiff, TIFFTAG_IMAGELENGTH), 1}),
            fmt::format("{}{}", family, bits),
            stride,
            stride,
            field<const char*>(tiff, TIFFTAG_IMAGEDESCRIPTION, ""),
            {field<float>(tiff, TIFFTAG_XRESOLUTION), field<float>(tiff, TIFFTAG_YRESOLUTION)}};
        check_compressed_room(file.size,
                              std::uint64_t{1} * page.size.x * page.size.y * stride * bits / 8);
        page.read = [&] { return read_pixels(tiff, page, bits / 8); };
        if ((field<std::uint32_t>(tiff, TIFFTAG_SUBFILETYPE) & FILETYPE_REDUCEDIMAGE) == 0)
            visit(page);  // not a thumbnail

        more = TIFFLastDirectory(tiff) == 0;
        if (!more && TIFFCurrentDirectory(tiff) == 0)
            visit_pages_without_directories(tiff, path, page, bits / 8, visit);
        if (more && TIFFReadDirectory(tiff) == 0) tiff = nullptr;
    }
}

}  // namespace voxlab

#endif

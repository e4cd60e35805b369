#include <png.h>

#include <bit>
#include <fstream>

#include "base/error.hpp"
#include "formats/image_pages.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// libpng's simple interface would put 16-bit values through a gamma curve, so this is the full
/// one.
struct PngReader {
    png_structp png = png_create_read_struct(
        PNG_LIBPNG_VER_STRING, nullptr,
        [](png_structp, const char* cause) { fail("is a damaged PNG file ({})", cause); },
        [](png_structp, const char*) {});
    png_infop info = png_create_info_struct(png);

    ~PngReader() { png_destroy_read_struct(&png, &info, nullptr); }
};

}  // namespace

void for_each_png_page(const Path& path, const std::function<void(const Page&)>& visit) {
    std::ifstream file = open_file(path);
    const PngReader reader;
    png_structp png = reader.png;
    png_set_read_fn(png, &file, [](png_structp from, png_bytep bytes, std::size_t count) {
        auto& stream = *static_cast<std::ifstream*>(png_get_io_ptr(from));
        if (!stream.read(reinterpret_cast<char*>(bytes), static_cast<std::streamsize>(count)))
            fail("is cut short");
    });
    png_read_info(png, reader.info);
    const glm::ivec2 size = checked_size(
        {png_get_image_width(png, reader.info), png_get_image_height(png, reader.info), 1});
    check_compressed_room(std::filesystem::file_size(path),
                          png_get_rowbytes(png, reader.info) * size.y);

    if (png_get_color_type(png, reader.info) == PNG_COLOR_TYPE_PALETTE) png_set_palette_to_rgb(png);
    png_set_packing(png);
    if (std::endian::native == std::endian::little) png_set_swap(png);
    png_set_interlace_handling(png);
    png_read_update_info(png, reader.info);

    const int stride = png_get_channels(png, reader.info);
    visit({.size = size,
           .type = png_get_bit_depth(png, reader.info) == 16 ? "uint16" : "uint8",
           .channels = stride < 3 ? 1 : 3,
           .stride = stride,
           .read = [&] {
               const std::size_t row_length = png_get_rowbytes(png, reader.info);
               std::vector<char> bytes(row_length * size.y);
               std::vector<png_bytep> rows(size.y);
               for (int y = 0; y < size.y; ++y)
                   rows[y] = reinterpret_cast<png_bytep>(&bytes[y * row_length]);
               png_read_image(png, rows.data());
               png_read_end(png, nullptr);
               return bytes;
           }});
}

}  // namespace voxlab

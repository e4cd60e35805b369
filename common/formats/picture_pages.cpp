// JPEG, BMP, GIF and TGA through stb_image; and PGM and PPM, which are a few numbers and the
// pixels.
#define STB_IMAGE_IMPLEMENTATION
#define STB_IMAGE_STATIC
#define STBI_NO_STDIO
#define STBI_ONLY_JPEG
#define STBI_ONLY_BMP
#define STBI_ONLY_GIF
#define STBI_ONLY_TGA
#include <stb_image.h>

#include <fstream>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "formats/image_pages.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// stb_image is not written for damaged files, and so runs apart from the program.
std::string with_stb(const std::string& file, const std::function<std::string()>& work) {
    std::optional<std::string> result =
        run_isolated(work, 10 + static_cast<int>(file.size() >> 20U));
    if (!result) fail("is a damaged picture, or of a kind that voxlab cannot read");
    return std::move(*result);
}

glm::ivec2 size_of(const std::string& file) {
    const auto measure = [&] {
        glm::ivec2 size(0);
        if (stbi_info_from_memory(reinterpret_cast<const stbi_uc*>(file.data()),
                                  static_cast<int>(file.size()), &size.x, &size.y, nullptr) == 0)
            fail("it cannot be measured");
        return std::string(reinterpret_cast<const char*>(&size), sizeof size);
    };
    const BinaryHeader sides(with_stb(file, measure), std::endian::native);
    return checked_size({sides.at<int>(0), std::abs(1.0 * sides.at<int>(4)), 1});
}

/// The pixels of all the frames, three bytes each.
std::string decoded(const std::string& file) {
    const auto decode = [&] {
        const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
        const int length = static_cast<int>(file.size());
        glm::ivec3 size(1);
        int* delays = nullptr;
        stbi_uc* pixels = file.starts_with("GIF")
                              ? stbi_load_gif_from_memory(bytes, length, &delays, &size.x, &size.y,
                                                          &size.z, nullptr, 3)
                              : stbi_load_from_memory(bytes, length, &size.x, &size.y, nullptr, 3);
        if (pixels == nullptr) fail("it cannot be decoded");
        std::string copy(reinterpret_cast<const char*>(pixels), 3 * Grid{size}.count());
        stbi_image_free(pixels);
        stbi_image_free(delays);
        return copy;
    };
    return with_stb(file, decode);
}

/// stb_image takes whatever is missing for black.
void check_whole(const std::string& file, glm::ivec2 size) {
    const BinaryHeader header(file.substr(0, 64), std::endian::little);
    const double area = 1.0 * size.x * size.y;
    bool whole = true;
    if (file.starts_with("\xff\xd8")) {  // The last scan must be followed by the end mark.
        whole = file.find("\xff\xd9", file.rfind("\xff\xda")) != std::string::npos;
    } else if (file.starts_with("GIF")) {
        whole =
            file.find(std::string("\0;", 2),
                      file.size() - std::min<std::size_t>(file.size(), 16)) != std::string::npos;
    } else if (file.starts_with("BM")) {
        const int bits = header.at<std::uint16_t>(header.at<std::uint32_t>(14) == 12 ? 24 : 28);
        whole = header.at<std::uint32_t>(10) + std::ceil(1.0 * size.x * bits / 32) * 4 * size.y <=
                file.size() + 3.0;
    } else if (header.at<std::uint8_t>(2) < 9) {  // A TGA file that is not compressed
        whole = 18 + area * header.at<std::uint8_t>(16) / 8 <= file.size();
    }
    if (!whole) fail("is cut short");
}

}  // namespace

void for_each_picture_page(const Path& path, const std::function<void(const Page&)>& visit) {
    const std::string file = read_bytes(path, INT32_MAX);
    const glm::ivec2 size = size_of(file);
    const std::size_t length = 3 * Grid{{size, 1}}.count();
    check_compressed_room(3 * file.size(), length);
    check_whole(file, size);

    // How many frames a GIF has shows only when it is decoded.
    std::string pixels = file.starts_with("GIF") ? decoded(file) : "";
    for (std::size_t at = 0; at == 0 || at < pixels.size(); at += length) {
        visit({.size = size, .type = "uint8", .channels = 3, .stride = 3, .read = [&] {
                   if (pixels.empty()) pixels = decoded(file);
                   if (pixels.size() < at + length) fail("is a damaged picture");
                   return std::vector<char>(&pixels[at], &pixels[at] + length);
               }});
    }
}

void for_each_netpbm_page(const Path& path, const std::function<void(const Page&)>& visit) {
    std::ifstream file = open_file(path);
    const auto next_word = [&] {
        std::string word, comment;
        while ((file >> std::ws).peek() == '#') std::getline(file, comment);
        if (!(file >> word) || file.eof()) fail("is cut short within its header");
        return word;
    };
    const std::string kind = next_word();
    const auto width = parse_number<int>(next_word()), height = parse_number<int>(next_word());
    const int channels = kind == "P3" || kind == "P6" ? 3 : 1;
    const std::string type = parse_number<int>(next_word()) > 255 ? "uint16" : "uint8";
    const Grid numbers{checked_size({width, height, channels})};
    const VoxelSource source{path, static_cast<std::uint64_t>(file.tellg()) + 1, 0,
                             kind < "P4" ? Encoding::text : Encoding::raw, std::endian::big};
    const auto as_bytes = [](const auto& stored) {
        const char* first = reinterpret_cast<const char*>(stored.data());
        return std::vector<char>(first, first + stored.size() * sizeof stored[0]);
    };
    visit(
        {.size = numbers.size, .type = type, .channels = channels, .stride = channels, .read = [&] {
             return std::visit(as_bytes,
                               read_voxels(voxels_named(type, {}), numbers.count(), {source}));
         }});
}

}  // namespace voxlab

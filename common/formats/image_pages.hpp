// The pages of picture files.
#pragma once

#include <functional>
#include <glm/glm.hpp>

#include "base/files.hpp"

namespace voxlab {

struct Page {
    glm::ivec2 size{0};
    std::string type;  ///< Of each channel, such as "uint16".
    int channels = 1;  ///< Side by side for each pixel. Alpha does not count.
    int stride = 1;    ///< Numbers from one pixel to the next, alpha included.
    std::string description;
    glm::dvec2 pixels_per_unit{0};

    /// The pixels, top row first, in this machine's byte order. It may be called only during the
    /// visit.
    std::function<std::vector<char>()> read;
};

void for_each_tiff_page(const Path& path, const std::function<void(const Page&)>& visit);
void for_each_png_page(const Path& path, const std::function<void(const Page&)>& visit);
void for_each_netpbm_page(const Path& path, const std::function<void(const Page&)>& visit);

/// JPEG, BMP, GIF or TGA.
void for_each_picture_page(const Path& path, const std::function<void(const Page&)>& visit);

}  // namespace voxlab

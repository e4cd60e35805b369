// Looking at the parts of a picture, for the tests of lessons 13 to 18.
#pragma once

#include "support/lessons.hpp"

inline voxlab::Image cut_out(const voxlab::Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return voxlab::make_image(
        size, [&](glm::ivec2 p) { return image.at(corner.x + p.x, corner.y + p.y); });
}

/// In decibels: how well the pane at `corner` of `whole` agrees with the `single` picture that it
/// should show. The rows of its title and of its caption are left out.
inline float pane_agreement(const voxlab::Image& whole, glm::ivec2 corner,
                            const voxlab::Image& single) {
    const glm::ivec2 margin(0, 34), size = single.size() - 2 * margin;
    return voxlab::psnr(cut_out(whole, corner + margin, size), cut_out(single, margin, size));
}

/// The middle of the pixels where two pictures differ, in fractions of them.
inline glm::vec2 middle_of_difference(const voxlab::Image& first, const voxlab::Image& second) {
    glm::ivec2 low = first.size(), high(-1);
    for (int y = 0; y < first.size().y; ++y) {
        for (int x = 0; x < first.size().x; ++x) {
            if (glm::distance(first.at(x, y), second.at(x, y)) < 0.1f) continue;
            low = glm::min(low, {x, y});
            high = glm::max(high, {x, y});
        }
    }
    REQUIRE(high.x >= 0);
    return glm::vec2(low + high + 1) / 2.0f / glm::vec2(first.size());
}

inline bool is_inked(glm::vec3 pixel, glm::vec4 ink) {
    return glm::distance(pixel, glm::vec3(ink)) < 0.15f;
}

inline auto count_inked(const voxlab::Image& image, glm::vec4 ink) {
    return std::ranges::count_if(image, [&](glm::vec3 pixel) { return is_inked(pixel, ink); });
}

/// A function from some settings to the picture that a lesson draws of `file` with them.
inline auto pictures_of(const char* lesson, const voxlab::SceneFile& file, const char* size) {
    return [=, path = file.path()](voxlab::Arguments arguments) {
        arguments.insert(arguments.end(), {path, "--size", size});
        return voxlab::lesson_picture(lesson, arguments);
    };
}

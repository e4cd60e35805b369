// Cutting up an exhibit's picture, to hold each pane to the picture that it should show.
#pragma once

#include <algorithm>

#include "rays/reference.hpp"
#include "support/lessons.hpp"

namespace voxlab {

inline Image cut_out(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(size, [&](glm::ivec2 p) { return image.at(corner.x + p.x, corner.y + p.y); });
}

/// In decibels: how well the pane at `corner` of `whole` agrees with the `single` picture that it
/// should show. The rows of its title and of its caption are left out.
inline float pane_agreement(const Image& whole, glm::ivec2 corner, const Image& single) {
    const glm::ivec2 margin(0, 34), size = single.size() - 2 * margin;
    return psnr(cut_out(whole, corner + margin, size), cut_out(single, margin, size));
}

/// The middle of the pixels where two pictures differ, in fractions of them.
inline glm::vec2 middle_of_difference(const Image& first, const Image& second) {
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

inline auto count_inked(const Image& image, glm::vec4 ink) {
    return std::ranges::count_if(image, [&](glm::vec3 pixel) { return is_inked(pixel, ink); });
}

/// A function from some settings to the picture that a lesson draws of `file` with them.
inline auto pictures_of(const char* lesson, const SceneFile& file, const char* size) {
    return [=, path = file.path()](Arguments arguments) {
        arguments.insert(arguments.end(), {path, "--size", size});
        return lesson_picture(lesson, arguments);
    };
}

/// Panes are square, so that no camera draws back to fit one.
constexpr int pane_side = 128;

/// The pane whose lower left corner is `corner`, without the rows of its title and its caption.
inline Image pane_at(const Image& picture, glm::ivec2 corner) {
    constexpr int margin = 36;
    return cut_out(picture, corner + glm::ivec2(0, margin), {pane_side, pane_side - 2 * margin});
}

/// A lesson's picture, drawn as `columns` by `rows` panes and cut into them, in reading order.
inline std::vector<Image> panes_of(const std::string& lesson, Arguments arguments, int columns,
                                   int rows = 1) {
    arguments.insert(arguments.end(),
                     {"--size", fmt::format("{}x{}", columns * pane_side, rows * pane_side)});
    const Image picture = lesson_picture(lesson, arguments);
    std::vector<Image> panes;
    for (int i = 0; i < columns * rows; ++i) {
        panes.push_back(
            pane_at(picture, pane_side * glm::ivec2(i % columns, rows - 1 - i / columns)));
    }
    return panes;
}

/// A lesson's single picture, cut to match.
inline Image as_pane(const std::string& lesson, const Arguments& arguments) {
    return panes_of(lesson, arguments, 1)[0];
}

/// The reference renderer's picture, cut to match. It must not be blank.
inline Image reference_pane(Scene scene) {
    scene.size = glm::ivec2(pane_side);
    Image pane = pane_at(render_reference(scene), {0, 0});
    CHECK(pane != Image(pane.size(), scene.background));
    return pane;
}

}  // namespace voxlab

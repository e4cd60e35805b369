// Cutting up the exhibits of lessons 21 to 28, to hold each pane to the picture it should show.
#pragma once

#include "rays/reference.hpp"
#include "support/lessons.hpp"

namespace voxlab {

/// Panes are square, so that no camera draws back to fit one.
constexpr int pane_side = 128;

inline Image part_of(const Image& picture, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(
        size, [&](glm::ivec2 pixel) { return picture.at(corner.x + pixel.x, corner.y + pixel.y); });
}

/// The pane whose lower left corner is `corner`, without the rows of its title and its caption.
inline Image pane_at(const Image& picture, glm::ivec2 corner) {
    constexpr int margin = 36;
    return part_of(picture, corner + glm::ivec2(0, margin), {pane_side, pane_side - 2 * margin});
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

#include "app/draw_pixels.hpp"

namespace voxlab {

void draw_pixels(const Frame& frame, const std::function<glm::vec3(glm::vec2)>& color_at) {
    const Rows rows = frame.rows();
    if (rows.count() == 0) return;
    const glm::ivec2 corner(0, rows.first);
    const Image band = make_image({frame.size.x, rows.count()}, [&](glm::ivec2 pixel) {
        return color_at(pixel_center(corner + pixel, frame.size));
    });
    draw_band(frame, band);
}

}  // namespace voxlab

#include "props.hpp"

#include <fmt/core.h>
#include "fixed_pipeline/matrices.hpp"

using namespace voxlab;

Sheet make_sheet(char initial, float y) {
    if (initial == 'R') return {{0, y, 0.42f}, {0.8f, 0, 0}};
    if (initial == 'G') return {{-0.5f, y, -0.15f}, {0, 0.8f, 0}};
    return {{0.5f, y, -0.42f}, {0, 0, 0.8f}};
}

void draw_square(GLenum primitive, glm::vec3 center, glm::vec4 color) {
    glColor4f(color.r, color.g, color.b, color.a);
    glBegin(primitive);
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        glVertex3f(center.x + corner.x, center.y, center.z + corner.y);
    }
    glEnd();
}

void paint_alpha(const Frame& frame) {
    load_camera(frame, {.height = 2 / glm::max(frame.aspect(), 1.0f)});
    glDisable(GL_DEPTH_TEST);
    glBlendFunc(GL_DST_ALPHA, GL_ZERO);
    draw_square(GL_QUADS, glm::vec3(0), glm::vec4(1));
}

void label_pane(const Overlay& pane, std::string_view initials, glm::vec2 probe, glm::vec4 pixel,
                bool lit_wall) {
    if (lit_wall) {  // White words need a dark ground.
        pane.fill({{0, 0}, {1, pane.points(0, 34).y}}, ink::paper);
        pane.fill({{0, 1 - pane.points(0, 38).y}, {1, 1}}, ink::paper);
    }
    std::string title(1, initials.front());
    for (const char nearer : initials.substr(1)) title = fmt::format("{} over {}", nearer, title);
    pane.title(title);
    pane.ring(probe, ink::white);
    pane.caption(
        fmt::format("({:.4g}, {:.4g}, {:.4g}, {:.4g})", pixel.r, pixel.g, pixel.b, pixel.a));
}

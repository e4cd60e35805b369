#include "views.hpp"

#include <fmt/core.h>
#include "app/draw_pixels.hpp"
#include "volume/sampling.hpp"
#include "volume/section.hpp"

using namespace voxlab;

namespace {

template <class ColorOf>
void draw_voxels(const Frame& frame, const Scene& scene, float height, const Volume& volume,
                 const ColorOf& color_of) {
    const Section section(scene.grid(), height, frame.aspect());
    draw_pixels(frame, [&](glm::vec2 point) {
        const std::optional<glm::vec3> position = section.position_at(point);
        return position ? color_of(sample_nearest(volume, *position)) : scene.background;
    });
}

}  // namespace

Rect part(View view, int side, int row) {
    return view == View::both ? Rect{}.cell(2 * row + side, 2, 2) : Rect{}.cell(side, 2);
}

void label_sides(const Overlay& overlay, View view, Filter filter, int passes, bool edges,
                 Neighbours neighbours) {
    constexpr const char* names[] = {"Unfiltered", "Blurred", "Sharpened"};
    std::string after = names[static_cast<int>(filter)];
    if (filter != Filter::none && passes > 1) after += fmt::format(" × {}", passes);
    if (edges) after = filter == Filter::none ? "Edges" : after + ", then edges";
    overlay.pane(part(view, 0, 0)).title("Before");
    overlay.pane(part(view, 1, 0)).title(after);
    overlay.pane(part(view, 1, 0)).caption(fmt::format("{} neighbours", count_of(neighbours)));
}

void draw_values(const Frame& frame, const Scene& scene, float height, const Volume& values) {
    const Interval greys{scene.volume->range().low, scene.window.of(Mode::mip).high};
    draw_voxels(frame, scene, height, values,
                [&](float value) { return glm::vec3(greys.clamped_fraction(value)); });
}

void draw_edges(const Frame& frame, const Scene& scene, float height, const Volume& edges,
                float full_edge) {
    draw_voxels(frame, scene, height, edges, [&](float edge) {
        return glm::vec3(edge > 0 ? ink::orange : ink::blue) *
               glm::sqrt(Interval{0, full_edge}.clamped_fraction(glm::abs(edge)));
    });
}

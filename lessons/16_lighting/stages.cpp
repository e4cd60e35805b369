#include "stages.hpp"

#include "app/draw_pixels.hpp"
#include "rays/layers.hpp"
#include "volume/section.hpp"

using namespace voxlab;

namespace {

template <class ColorOf>
void draw_section(const Frame& frame, const Scene& scene, float height, const ColorOf& color_of) {
    const Section section(scene.grid(), height, frame.aspect());
    draw_pixels(frame, [&](glm::vec2 point) {
        const std::optional<glm::vec3> position = section.position_at(point);
        if (!position) return scene.background;
        return color_of(
            Sample{.position = *position, .value = sample_trilinear(*scene.volume, *position)});
    });
}

}  // namespace

void name_stages(const Overlay& overlay) {
    constexpr const char* titles[] = {"Data", "Materials", "Gradient", "Shading", "Result"};
    for (int i = 0; i < 5; ++i) overlay.pane(Rect{}.cell(i, 5)).title(titles[i]);
}

void draw_values(const Frame& frame, const Scene& scene, float height) {
    const Interval greys{scene.volume->range().low, scene.window.of(Mode::mip).high};
    draw_section(frame, scene, height,
                 [&](const Sample& here) { return glm::vec3(greys.clamped_fraction(here.value)); });
}

void draw_materials(const Frame& frame, const Scene& scene, float height,
                    const std::function<glm::vec4(const Sample&)>& paint) {
    // As a layer thick enough for the faint materials to show.
    draw_section(frame, scene, height, [&](const Sample& here) {
        return over(layer(paint(here), 25), scene.background);
    });
}

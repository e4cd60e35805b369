// Lesson 16's figures: its five stages, in the round and on a slice, and the nearest voxel's
// gradient. Also the controls for each lamp.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "rays/projections.hpp"
#include "scene_file/presets.hpp"
#include "stages.hpp"
#include "transfer/hounsfield.hpp"

/// The first `count` of the `lamps` are on.
void add_lamp_settings(Settings& settings, std::array<Lamp, 3>& lamps, const int& count) {
    for (int i = 0; i < 3; ++i) {
        const auto on = [&count, i] { return i < count; };
        settings
            .add(fmt::format("light{}.angles", i + 1).c_str(), lamps[i].degrees, {-90, 90},
                 "Degrees to the right of the eye, and above it")
            .shown_when(on);
        settings
            .add_color(fmt::format("light{}.color", i + 1).c_str(), lamps[i].color,
                       "Its colour and strength")
            .shown_when(on);
    }
}

/// A slider for the simplest `gradient_opacity`: a ramp from 0 to 1.
void add_boundary_setting(Settings& settings, Scene& scene) {
    auto& points = scene.gradient_opacity.points;
    const float steepest = scene.volume->range().width() / scene.grid().smallest_spacing() / 2;
    settings.add({.name = "boundary",
                  .help = "The gradient magnitude that keeps its full opacity; 0 for all",
                  .range = {0, steepest, false, Interval{0, any_number.high}},
                  .get = [&] { return glm::vec3(points.empty() ? 0 : points.back().value); },
                  .set =
                      [&](glm::vec3 to) {
                          points.clear();
                          if (to.x > 0) points = {{0, 0}, {to.x, 1}};
                      }});
}

class Exhibit : public LitVolume {
public:
    explicit Exhibit(const Input& input) : LitVolume(input) {
        settings.add("view", view_, {"picture", "stages", "slices"},
                     "One stage, all five, or all five on a slice");
        settings
            .add("stage", stage_, {"data", "materials", "gradient", "shading", "result"},
                 "How far to go")
            .shown_when([this] { return view_ == View::picture; });
        settings.add("slice", slice_, {0, 1}, "The slice's height").shown_when([this] {
            return view_ == View::slices;
        });
        settings.add("interpolated", interpolated_, "Off: the gradient of the nearest voxel");
        add_boundary_setting(settings, scene);
        add_lamp_settings(settings, lamps, lamp_count);
        if (input.is_scene_file) {  // Its lighting is that of one white lamp at the eye.
            lamp_count = 1;
            lamps[0].color = glm::vec3(1);
        } else if (spans_hounsfield_units(*scene.volume)) {
            scene.transfer = load_preset("ct_materials", {}, *scene.volume);
            scene.gradient_opacity = {{{0, 0}, {600, 1}}};
        }
    }

    void draw(const Frame& frame) override {
        if (view_ == View::picture) return cast_rays(frame, stage_);
        for (int i = 0; i < 5; ++i) {
            const Frame pane = frame.pane(Rect{}.cell(i, 5));
            if (view_ == View::stages) cast_rays(pane, static_cast<Stage>(i));
            if (view_ == View::slices) draw_slice(pane, static_cast<Stage>(i));
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ != View::picture) name_stages(overlay);
    }

private:
    enum class View { picture, stages, slices };
    enum class Stage { data, materials, gradient, shading, result };

    glm::vec3 gradient_at(glm::vec3 position) const override {
        return interpolated_ ? LitVolume::gradient_at(position)
                             : gradients.at_voxel(glm::round(position));
    }

    glm::vec3 shade(glm::vec3 color, glm::vec3 gradient,
                    const Directions& directions) const override {
        if (drawing_ == Stage::gradient) {
            const float steepness = magnitude_of(gradient);
            const glm::vec3 outwards = steepness > 0 ? -gradient / steepness : glm::vec3(0);
            return 0.5f + 0.5f * outwards;
        }
        return LitVolume::shade(drawing_ == Stage::shading ? glm::vec3(0.9f) : color, gradient,
                                directions);
    }

    glm::vec4 classify(const Sample& sample) const { return scene.transfer(sample.value); }

    void cast_rays(const Frame& frame, Stage stage) {
        drawing_ = stage;
        if (stage >= Stage::gradient) return LitVolume::draw(frame);

        // The first two stages are the pictures of lessons 14 and 15.
        const Scene shown = scene_for(frame);
        draw_pixels(frame, [&](glm::vec2 point) {
            const RaySamples samples(shown, shown.camera.ray_through(point, shown.aspect()));
            if (stage == Stage::data) return project(shown, Mode::average, samples);
            return over(gather(samples, [&](const Sample& here) { return classify(here); }),
                        shown.background);
        });
    }

    void draw_slice(const Frame& frame, Stage stage) {
        drawing_ = stage;
        if (stage == Stage::data) return draw_values(frame, scene, slice_);
        const Directions directions = directions_for(-scene.camera.forward());
        draw_materials(frame, scene, slice_, [&](const Sample& here) {
            return stage == Stage::materials ? classify(here) : paint(here, directions);
        });
    }

    View view_ = View::picture;
    Stage stage_ = Stage::result;
    Stage drawing_ = Stage::result;  ///< That of the pane which is being drawn.
    float slice_ = 0.53f;
    bool interpolated_ = true;
};

VOXLAB_EXHIBIT(Exhibit)

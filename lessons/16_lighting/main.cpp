// Lesson 16: a volume has no surfaces, but its gradient says which way one would face.

#include <array>
#include <span>

#include "controls.hpp"
#include "gl/framebuffer.hpp"
#include "rays/layers.hpp"
#include "rays/phong.hpp"
#include "rays/projections.hpp"
#include "scene_file/presets.hpp"
#include "stages.hpp"
#include "transfer/hounsfield.hpp"
#include "volume/gradient.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

enum class Stage { data, materials, gradient, shading, result };

/// Works out what the samples of one ray look like.
struct Painter {
    const Scene& scene;
    std::span<const Lamp> lights;
    glm::vec3 to_eye;
    bool interpolated;
    std::array<glm::vec3, 3> to_lights{};
    Gradients gradients{*scene.volume};

    /// Light adds up, so each lamp's share is worked out as if it were alone.
    glm::vec3 shade(glm::vec3 color, glm::vec3 gradient) const {
        const Lighting& lighting = scene.lighting;
        if (!lighting.enabled) return color;
        glm::vec3 sum = lighting.ambient * color;
        for (std::size_t i = 0; i < lights.size(); ++i) {
            const auto [diffuse, specular] =
                phong(gradient, to_lights[i], to_eye, lighting.shininess);
            sum += lights[i].color *
                   (lighting.diffuse * diffuse * color + lighting.specular * specular);
        }
        return sum;
    }

    /// A sample's straight colour and opacity, as far as `stage` has got with it.
    glm::vec4 paint(const Sample& sample, Stage stage) const {
        const glm::vec4 material = scene.transfer(sample.value);
        if (stage == Stage::materials || material.a == 0) return material;

        const glm::vec3 gradient = interpolated ? gradients.at(sample.position)
                                                : gradients.at_voxel(glm::round(sample.position));
        const float steepness = magnitude_of(gradient);
        float opacity = material.a;
        if (!scene.gradient_opacity.points.empty()) opacity *= scene.gradient_opacity(steepness);

        if (stage == Stage::gradient) {
            const glm::vec3 outwards = steepness > 0 ? -gradient / steepness : glm::vec3(0);
            return {0.5f + 0.5f * outwards, opacity};
        }
        return {shade(stage == Stage::shading ? glm::vec3(0.9f) : material, gradient), opacity};
    }
};

class LitVolume : public VolumeLesson {
public:
    explicit LitVolume(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "gradient_opacity", "lighting"}) {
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
        add_lamp_settings(settings, lights_, light_count_);
        if (input.is_scene_file) return;
        light_count_ = 3;
        lights_[0].color = glm::vec3(0.5f);
        if (spans_hounsfield_units(*scene.volume)) {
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

    Painter painter(glm::vec3 to_eye) const {
        Painter result{scene, std::span(lights_).first(light_count_), to_eye, interpolated_};
        for (int i = 0; i < 3; ++i)
            result.to_lights[i] = lights_[i].direction(scene.camera, to_eye);
        return result;
    }

    void cast_rays(const Frame& frame, Stage stage) const {
        const Scene shown = scene_for(frame);
        draw_pixels(frame, [&](glm::vec2 point) {
            const RaySamples samples(shown, shown.camera.ray_through(point, shown.aspect()));
            if (stage == Stage::data) return project(shown, Mode::average, samples);
            const Painter along_ray = painter(-samples.ray().direction);
            const auto paint = [&](const Sample& here) { return along_ray.paint(here, stage); };
            return over(gather(samples, paint), shown.background);
        });
    }

    void draw_slice(const Frame& frame, Stage stage) const {
        if (stage == Stage::data) return draw_values(frame, scene, slice_);
        const Painter on_slice = painter(-scene.camera.forward());
        draw_materials(frame, scene, slice_,
                       [&](const Sample& here) { return on_slice.paint(here, stage); });
    }

    View view_ = View::picture;
    Stage stage_ = Stage::result;
    float slice_ = 0.53f;
    bool interpolated_ = true;
    int light_count_ = 1;
    std::array<Lamp, 3> lights_ = first_lamps;
};

int main(int argc, char** argv) {
    return run_lesson<LitVolume>(argc, argv, {"Lighting", Pipeline::core, {840, 760}});
}

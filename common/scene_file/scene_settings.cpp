#include "scene_file/scene_settings.hpp"

#include "image/image.hpp"
#include "scene/camera_settings.hpp"
#include "scene_file/clip_json.hpp"
#include "scene_file/curve_json.hpp"
#include "scene_file/presets.hpp"
#include "scene_file/surface_json.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

template <class Value, class Read>
Setting structure(const char* name, Value& value, const Read& from_json, const char* help) {
    return {.name = name,
            .help = help,
            .kind = Setting::Kind::structure,
            .read = [&value, from_json](const Json& json) { value = from_json(json); },
            .write = [&value] { return json_of(value); }};
}

void add_transfer(Settings& settings, Scene& scene, const Path& folder) {
    const auto rows_or_preset = [folder, volume = scene.volume](const Json& json) {
        return json.is_string() ? load_preset(json.get<std::string>(), folder, *volume)
                                : transfer_from_json(json);
    };
    settings
        .add(structure("transfer", scene.transfer, rows_or_preset,
                       "Rows of [value, r, g, b, opacity], or a preset's name or file"))
        .shown_when([&scene] {
            return scene.mode == Mode::composite && scene.transfer_2d.widgets.empty();
        });
    settings.add(structure("transfer_2d", scene.transfer_2d, transfer_2d_from_json,
                           "Widgets over value and gradient magnitude, in place of `transfer`"));
    settings.add(structure("gradient_opacity", scene.gradient_opacity, factors_from_json,
                           "Rows of [gradient magnitude, factor on the opacity]"));
}

void add_lighting(Settings& settings, Scene& scene) {
    Lighting& lighting = scene.lighting;
    const auto applies = [&scene] { return scene.composites(); };
    const auto in_use = [&lighting, applies] { return applies() && lighting.enabled; };
    const Range share{0, 1, false, Interval{0, 100}};
    settings.add("lighting", lighting.enabled, "Shade each sample by its gradient")
        .shown_when(applies);
    settings.add("lighting.ambient", lighting.ambient, share, "Light that comes from everywhere")
        .shown_when([&scene, in_use] {
            return in_use() || (scene.composites() && scene.shadows != Shadows::off);
        });
    settings.add("lighting.diffuse", lighting.diffuse, share, "Light that a surface scatters")
        .shown_when(in_use);
    settings.add("lighting.specular", lighting.specular, share, "The highlight's strength")
        .shown_when(in_use);
    settings
        .add("lighting.shininess", lighting.shininess, {1, 200, true, Interval{0, 10'000}},
             "Higher makes the highlight smaller")
        .shown_when(in_use);
}

void add_light_and_shadows(Settings& settings, Scene& scene) {
    const glm::vec3 center = scene.grid().center();
    const float reach = 3 * scene.grid().radius();
    const Range around{std::min({center.x, center.y, center.z}) - reach,
                       std::max({center.x, center.y, center.z}) + reach, false,
                       Interval{-1e15f, 1e15f}};
    settings.add("light", scene.light.enabled, "Give the light a place of its own, not the eye's")
        .shown_when([&scene] { return scene.composites() && scene.shadows == Shadows::off; });
    settings.add("light.position", scene.light.position, around, "Where the light is")
        .offset_by(scene.grid().anchor)
        .shown_when([&scene] { return scene.light_has_place(); });
    settings.add("shadows", scene.shadows, {"off", "rays", "volume"},
                 "How the light is dimmed on its way in");
    settings
        .add("shadow_step", scene.shadow_step, {0.5f, 8, true, Interval{0.1f, any_number.high}},
             "The step of the rays towards the light")
        .shown_when([&scene] { return scene.shadows != Shadows::off; });
    settings
        .add("shadow_resolution", scene.shadow_resolution, {8, 256, false, Interval{1, 512}},
             "The light volume's cells along the longest side")
        .shown_when([&scene] { return scene.shadows == Shadows::volume; });
}

void add_surfaces(Settings& settings, Scene& scene, const Path& folder) {
    settings.add(structure("isosurfaces", scene.isosurfaces, isosurfaces_from_json,
                           "A list of surfaces, each with a value, a color and an opacity"));
    settings.add("refine", scene.refine, "Find where in its segment an isosurface is crossed")
        .shown_when([&scene] { return !scene.drawn_isosurfaces().empty(); });
    settings.add(structure(
        "meshes", scene.meshes,
        [folder, anchor = scene.grid().anchor](const Json& list) {
            return meshes_from_json(list, folder, anchor);
        },
        "A list of meshes, each from a value or an OBJ file"));
}

void add_projection_settings(Settings& settings, Scene& scene) {
    const Interval values = scene.volume->usual_range();
    const Range value{values.low, values.high, false, any_number};
    const auto get_window = [&scene] {
        const Interval window = scene.window.of(scene.mode);
        return glm::vec3(window.low, window.high, 0);
    };
    settings.add(
        {.name = "window",
         .help = "The values shown as black and as white",
         .count = 2,
         .range = value,
         .get = get_window,
         .set =
             [&scene](glm::vec3 to) {
                 scene.window.chosen = {to.x, to.y};
             },
         .shown = [&scene] { return scene.mode == Mode::mip || scene.mode == Mode::average; }});
    settings.add("threshold", scene.threshold, value, "The value that counts as a hit")
        .shown_when([&scene] {
            return scene.mode == Mode::distance ||
                   (scene.mode == Mode::isosurface && scene.isosurfaces.empty());
        });
}

}  // namespace

Settings scene_settings(Scene& scene, const Path& folder) {
    Settings settings;
    settings.add("size", scene.size, {1, largest_picture_side}, "Width and height in pixels");
    add_camera_settings(settings, scene.camera, scene.grid().anchor);
    settings.add("mode", scene.mode, {"composite", "mip", "average", "distance", "isosurface"},
                 "How the samples along a ray become a pixel");
    settings.add("step", scene.step, {0.1f, 8, true, Interval{0.01f, any_number.high}},
                 "The distance between samples, in smallest voxel spacings");
    settings.add("jitter", scene.jitter, "Move each pixel's samples along their segments");
    settings.add("preintegration", scene.preintegration, "Classify whole segments, not points");
    add_transfer(settings, scene, folder);
    add_lighting(settings, scene);
    add_light_and_shadows(settings, scene);
    add_projection_settings(settings, scene);
    add_surfaces(settings, scene, folder);
    settings.add(
        {.name = "clip",
         .help = "A list of planes, boxes, spheres and slabs to keep",
         .kind = Setting::Kind::structure,
         .read =
             [&scene](const Json& json) { scene.clip = clip_from_json(json, scene.grid().anchor); },
         .write = [&scene] { return json_of(scene.clip, scene.grid().anchor); }});
    settings.add("cut_faces", scene.cut_faces,
                 "Light the faces that clipping leaves as flat, closed surfaces");
    settings.add_color("background", scene.background, "The colour behind the volume");
    return settings;
}

}  // namespace voxlab

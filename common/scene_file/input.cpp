#include "scene_file/input.hpp"

#include <algorithm>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "formats/volume_file.hpp"
#include "phantoms/phantoms.hpp"
#include "scene_file/catalogue.hpp"
#include "scene_file/curve_json.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/json.hpp"
#include "transfer/suggest.hpp"
#include "volume/survey.hpp"

namespace voxlab {
namespace {

Json read_scene_json(const Path& file) {
    const std::string text = read_text(file);
    return concerning(file.string(), [&] {
        Json json = parse_json(text);
        if (!json.is_object()) fail("is not a scene file, which is one {{...}} of keys");
        if (!json.contains("volume") || !json["volume"].is_string()) {
            fail("needs the key 'volume', with a file or a data set's name in quotes");
        }
        return json;
    });
}

/// A volume, and for a data set the keys of a scene that shows it well.
struct Source {
    Volume volume;
    VolumeOrigin origin;
    Json tuned = Json::object();
};

Source load_source(std::string name, const Path& folder, const ReadOptions& options) {
    std::error_code absent;
    const bool is_word = name.find_first_of("./\\") == std::string::npos;
    if (!is_word || std::filesystem::exists(folder / name, absent)) {
        // A scene file that was written on Windows has its slashes.
        if (!std::filesystem::exists(folder / name, absent)) std::ranges::replace(name, '\\', '/');
        return {read_volume(folder / name, options),
                {"", std::filesystem::absolute(folder / name), options.raw, options.pick}};
    }
    name = lower_case(name);
    if (name.starts_with(data_set_mark)) name.erase(0, data_set_mark.size());
    if (std::ranges::count(phantom_names(), name) > 0) {
        return {make_phantom(name),
                {name},
                read_scene_json(course_folder() / "datasets" / (name + ".json"))};
    }
    if (const std::optional<CatalogueEntry> entry = find_in_catalogue(name))
        return {entry->load(options), {name}, parse_json(entry->scene)};
    fail(
        "{}: no such file or data set; the built-in ones are {}, and `voxlab data list` shows more",
        name, join(phantom_names()));
}

/// Takes the keys that say which volume it is out of `json`. The command line's options win.
Source take_source(Json& json, const Path& folder, ReadOptions options) {
    if (json.contains("raw") && !json["raw"].is_string())
        fail("raw: expected a text such as \"256x256x128,uint16\"");
    if (json.contains("pick") && !json["pick"].is_number_unsigned())
        fail("pick: expected a whole number");
    if (options.raw.empty()) options.raw = json.value("raw", "");
    if (!options.pick && json.contains("pick")) options.pick = json["pick"].get<int>();
    const std::string name = json["volume"];
    for (const char* key : {"volume", "raw", "pick"}) json.erase(key);
    return load_source(name, folder, options);
}

Scene scene_from_json(Source source, Json json, const Path& folder,
                      std::optional<glm::ivec2> size) {
    Scene scene = default_scene(std::move(source.volume));
    const Settings settings = scene_settings(scene, folder);

    // A data set knows better than any guess what its values mean.
    for (const char* key : {"transfer", "threshold"}) {
        if (source.tuned.contains(key)) apply_json(settings, key, source.tuned[key]);
    }

    // The default camera depends on the size and the angle of view, so these come first.
    if (json.contains("size")) apply_json(settings, "size", json["size"]);
    json.erase("size");
    scene.size = size.value_or(scene.size);
    const Json camera = json.value("camera", Json::object());
    if (camera.contains("fov")) {
        if (camera.contains("height")) fail("camera: give either fov or height, not both");
        apply_json(settings, "camera.fov", camera["fov"]);
    }
    scene.camera = framing_camera(scene.grid(), scene.aspect(), scene.camera.fov);

    for (const auto& item : json.items()) apply_json(settings, item.key(), item.value());
    scene.camera.check();
    return scene;
}

}  // namespace

bool is_scene_file(const Path& path) {
    return extension_of(path) == ".json";
}

Volume load_volume(const std::string& name, const ReadOptions& options) {
    if (!is_scene_file(name)) return load_source(name, {}, options).volume;
    return *load_input(name, std::nullopt, options).scene.volume;
}

Input load_input(const std::string& name, std::optional<glm::ivec2> size,
                 const ReadOptions& options, const Path& folder) {
    if (!is_scene_file(name)) {
        Source source = load_source(name, folder, options);
        Json json = source.tuned;
        json.erase("volume");
        // The gradients of a sheet all lie in it, so lit from the eye it would be dark.
        const std::optional<int> thin = thin_axis(source.volume.grid());
        if (!json.contains("lighting")) json["lighting"] = !thin || source.volume.size()[*thin] > 8;
        const bool has_outliers = source.volume.usual_range() != source.volume.range();
        if (has_outliers && !json.contains("transfer"))
            json["gradient_opacity"] = json_of(suggest_for(source.volume).gradient_opacity);
        Input input{.origin = source.origin};
        input.scene = scene_from_json(std::move(source), json, folder, size);
        return input;
    }
    const Path path = folder / name;
    Json json = read_scene_json(path);
    Input input{.is_scene_file = true};
    for (const auto& item : json.items()) input.stated_keys.push_back(item.key());
    input.scene = concerning(path.string(), [&] {
        Source source = take_source(json, path.parent_path(), options);
        input.origin = source.origin;
        return scene_from_json(std::move(source), json, path.parent_path(), size);
    });
    return input;
}

}  // namespace voxlab

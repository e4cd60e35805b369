#include "scene_file/scene_writer.hpp"

#include <set>

#include "base/text.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/json.hpp"

namespace voxlab {

namespace {

/// Relative, so that a scene and its files can be moved together, unless they share no folder.
std::string seen_from(const Path& folder, const Path& file) {
    namespace fs = std::filesystem;
    const Path from = fs::weakly_canonical(fs::absolute(folder / "."));
    const Path to = fs::weakly_canonical(file.parent_path()) / file.filename();
    const bool related = from.has_relative_path() && to.has_relative_path() &&
                         *from.relative_path().begin() == *to.relative_path().begin();
    return (related ? to.lexically_proximate(from) : to).generic_string();
}

std::string volume_name(const VolumeOrigin& origin, const Path& folder) {
    if (origin.file.empty()) return std::string(data_set_mark) + origin.data_set;
    const std::string name = seen_from(folder, origin.file);
    return name.find_first_of("./") == std::string::npos ? "./" + name : name;
}

/// A line for each key, and for each row or shape of a list.
std::string laid_out(const Json& keys) {
    std::vector<std::string> lines;
    for (const auto& item : keys.items()) {
        const Json& value = item.value();
        std::vector<std::string> rows;
        for (const Json& row : value) {
            if (value.is_array() && row.is_structured()) rows.push_back(row.dump());
        }
        lines.push_back(
            fmt::format(R"("{}": {})", item.key(),
                        rows.empty() ? value.dump() : "[\n    " + join(rows, ",\n    ") + "\n  ]"));
    }
    return "{\n  " + join(lines, ",\n  ") + "\n}\n";
}

/// Those that differ from a plain scene's, and those whose default depends on the volume.
std::vector<Setting> worth_stating(Scene& scene) {
    Scene plain;
    plain.volume = scene.volume;
    const Settings defaults = scene_settings(plain);
    const std::set<std::string> always{"size", "camera.eye", "camera.target", "camera.up"};
    std::vector<Setting> stated;
    for (const Setting& setting : scene_settings(scene)) {
        const std::string& name = setting.name;
        bool wanted = always.contains(name) || json_of(setting) != json_of(*defaults.find(name));
        if (name == "camera.fov") wanted = !scene.camera.parallel();
        if (name == "window") wanted = scene.window.chosen.has_value();
        if (name == "threshold") wanted = true;
        if (name == "light.position") wanted = scene.light_has_place();
        if (wanted) stated.push_back(setting);
    }
    return stated;
}

}  // namespace

std::string scene_file_text(const Scene& scene, const VolumeOrigin& origin, const Path& folder) {
    Scene saved = scene;
    for (SceneMesh& mesh : saved.meshes) {
        if (mesh.triangles) mesh.file = seen_from(folder, mesh.file);
    }

    Json keys{{"volume", volume_name(origin, folder)}};
    if (!origin.raw.empty()) keys["raw"] = origin.raw;
    if (origin.pick) keys["pick"] = *origin.pick;
    for (const Setting& setting : worth_stating(saved)) {
        // Naming a group turns its switch on, so the members of one that is off keep their dots.
        const std::size_t dot = setting.name.find('.');
        const std::string group = setting.name.substr(0, dot);
        if (dot != std::string::npos && (group == "camera" || keys.contains(group))) {
            if (!keys[group].is_object()) keys[group] = Json::object();
            keys[group][setting.name.substr(dot + 1)] = json_of(setting);
        } else {
            keys[setting.name] = json_of(setting);
        }
    }
    try {
        return laid_out(keys);
    } catch (const Json::type_error&) {
        fail("{}: a scene file can name only files whose names are UTF-8", origin.file.string());
    }
}

}  // namespace voxlab

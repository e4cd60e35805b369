#include "volume_app/volume_lesson.hpp"

#include <algorithm>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "scene/features.hpp"
#include "scene/orbit.hpp"
#include "scene_file/presets.hpp"
#include "scene_file/scene_settings.hpp"

namespace voxlab {
namespace {

template <class Item>
bool has(const std::vector<Item>& list, const std::type_identity_t<Item>& item) {
    return std::ranges::count(list, item) > 0;
}

/// "lighting" of "lighting.ambient".
std::string group_of(const std::string& name) {
    return name.substr(0, name.find('.'));
}

}  // namespace

Input VolumeLesson::load(const Options& options, const About& about) {
    if (is_scene_file(options.input))
        return load_input(options.input, options.size, {options.raw, options.pick});
    const glm::ivec2 size = options.size.value_or(about.size);
    if (!options.input.empty()) return load_input(options.input, size, {options.raw, options.pick});
    return load_input(about.input, size, {}, course_folder() / "datasets");
}

VolumeLesson::VolumeLesson(const Input& input, const std::vector<std::string>& keys,
                           const std::vector<Mode>& modes)
    : scene(input.scene) {
    const Settings all = scene_settings(scene);
    std::vector<std::string> untaught;
    for (const std::string& key : input.stated_keys) {
        const bool always = has<std::string>(
            {"volume", "raw", "pick", "size", "camera", "mode", "background"}, group_of(key));
        if (!always && !has(keys, group_of(key))) untaught.push_back(key);
    }
    if (!has(modes, scene.mode)) {
        if (has(input.stated_keys, "mode")) untaught.emplace_back("mode");
        scene.mode = modes.front();
    }
    if (!untaught.empty()) notice("this lesson leaves out the scene's " + join(untaught));
    Features taught = features_with_keys(keys);
    taught.merge(features_with_keys({"mode"}));
    leave_out_all_but(scene, taught);

    for (Setting setting : all) {
        if (setting.name == "mode" && modes.size() > 1) {
            std::erase_if(setting.choices, [&](const Setting::Choice& choice) {
                return !has(modes, static_cast<Mode>(choice.value));
            });
            settings.add(setting);
        } else if (setting.name == "background" || has(keys, group_of(setting.name))) {
            settings.add(setting);
        }
    }
    orbit(scene.camera, scene.grid().anchor);
}

Scene VolumeLesson::scene_for(const Frame& frame) const {
    Scene fitted = scene;
    fitted.size = frame.size;
    if (frame.is_pane) fitted.camera = fitted_to_pane(scene.camera, frame.aspect());
    if (frame.coarse) fitted.step *= 2;
    return fitted;
}

bool VolumeLesson::extend_panel() {
    const Setting* transfer = settings.find("transfer");
    if (transfer == nullptr || !transfer->shown()) return false;
    if (!editor_) {
        editor_.emplace(make_histogram(*scene.volume));
        presets_ = preset_names();
    }
    const std::optional<std::string> preset = pick_from("transfer presets", presets_);
    try {
        if (preset) scene.transfer = load_preset(*preset, {}, *scene.volume);
    } catch (const Error& error) {
        notice(error.what());  // A faulty file is no reason to lose the window.
    }
    return editor_->edit(scene.transfer) || preset;
}

}  // namespace voxlab

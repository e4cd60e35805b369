#include "scene_file/presets.hpp"

#include "base/platform.hpp"
#include "base/text.hpp"
#include "scene_file/curve_json.hpp"
#include "scene_file/foreign_presets.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

Path preset_folder() {
    return course_folder() / "datasets" / "presets";
}

Path find_preset(const std::string& name, const Path& folder) {
    if (Path(name).has_extension() || Path(name).has_parent_path()) return folder / name;
    Path ours = preset_folder() / (lower_case(name) + ".json");
    if (!std::filesystem::exists(ours)) fail_unknown("preset", name, preset_names());
    return ours;
}

TransferFunction from_our_json(const Json& json, Interval range) {
    check_keys(json, {"transfer"}, {"relative", "description"});
    TransferFunction transfer = transfer_from_json(json["transfer"]);
    if (json.value("relative", false)) {
        for (auto& point : transfer.points) point.value = range.at(point.value);
    }
    return transfer;
}

}  // namespace

std::vector<std::string> preset_names() {
    std::vector<std::string> names;
    for (const Path& file : files_in(preset_folder())) {
        if (file.extension() == ".json") names.push_back(file.stem().string());
    }
    return names;
}

TransferFunction load_preset(const std::string& name, const Path& folder, const Volume& volume) {
    const Interval range = volume.usual_range();
    const float spacing = volume.grid().smallest_spacing();
    const std::size_t mark = lower_case(name).find(".json#");
    const std::string chosen = mark == std::string::npos ? "" : name.substr(mark + 6);
    const Path file =
        find_preset(mark == std::string::npos ? name : name.substr(0, mark + 5), folder);
    const std::string text = read_text(file);
    return concerning(file.string(), [&] {
        if (extension_of(file) == ".vp") return from_slicer_text(text, spacing);
        const Json json = parse_json(text);
        try {
            if (json.contains("volumeproperties")) return from_slicer_json(json, spacing);
            if (json.is_array()) return from_paraview_json(json, chosen, range);
            if (json.contains("rgbpoints"))
                return from_paraview_json(Json::array({json}), chosen, range);
            return from_our_json(json, range);
        } catch (const Json::exception& error) {
            const std::string_view message = error.what();
            fail("is not a preset of a known kind ({:.200})",
                 message.substr(message.find(' ') + 1));
        }
    });
}

}  // namespace voxlab

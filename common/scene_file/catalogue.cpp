#include "scene_file/catalogue.hpp"

#include <cstdlib>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "formats/volume_file.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

CatalogueEntry entry_from_json(const std::string& name, const Json& json) {
    check_keys(json, {"description", "credit", "terms", "sha512"},
               {"url", "package", "inside", "raw", "axes", "anatomical", "scene"});
    if (name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_") != std::string::npos)
        fail("a name may have only letters, digits and _");
    if (json.contains("url") == (json.contains("package") && json.contains("inside")))
        fail("give either a url, or a package and the path inside it");
    CatalogueEntry entry{name,
                         json["description"],
                         json["credit"],
                         json["terms"],
                         json.value("url", ""),
                         json.value("package", ""),
                         json.value("inside", std::vector<std::string>{}),
                         lower_case(json["sha512"].get<std::string>()),
                         json.value("raw", "")};
    if (json.contains("axes"))
        entry.axes = {json_vec3(json["axes"].at(0)), json_vec3(json["axes"].at(1)),
                      json_vec3(json["axes"].at(2))};
    entry.anatomical = json.value("anatomical", false);
    entry.scene = json.value("scene", Json::object()).dump();
    return entry;
}

}  // namespace

Path CatalogueEntry::file() const {
    return cache_folder() / name /
           Path(inside.empty() ? url.substr(0, url.find('?')) : inside.back()).filename();
}

Volume CatalogueEntry::load(ReadOptions options) const {
    if (!std::filesystem::exists(file()))
        fail("{0}: is not downloaded yet; run `{1} data get {0}`", name, voxlab_command());
    Volume volume = read_volume(file(), {.raw = raw, .progress = std::move(options.progress)});
    if (axes) volume.reorient(*axes, anatomical);
    return volume;
}

std::vector<CatalogueEntry> read_catalogue() {
    const char* other = std::getenv("VOXLAB_CATALOGUE");
    const Path path = other != nullptr ? Path(other) : course_folder() / "datasets/catalogue.json";
    const std::string text = read_text(path);
    return concerning(path.string(), [&] {
        const Json json = parse_json(text);
        std::vector<CatalogueEntry> entries;
        for (const auto& item : json.items()) {
            try {
                entries.push_back(concerning(
                    item.key(), [&] { return entry_from_json(item.key(), item.value()); }));
            } catch (const Json::exception& error) {
                fail("{}: {}", item.key(), error.what());
            }
        }
        return entries;
    });
}

std::optional<CatalogueEntry> find_in_catalogue(const std::string& name) {
    for (CatalogueEntry& entry : read_catalogue()) {
        if (entry.name == lower_case(name)) return std::move(entry);
    }
    return std::nullopt;
}

}  // namespace voxlab

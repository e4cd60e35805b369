#include "scene_file/surface_json.hpp"

#include "base/text.hpp"
#include "scene_file/obj.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

template <class Item, class Read>
std::vector<Item> list_from_json(const Json& list, const Read& read) {
    if (!list.is_array()) fail("expected a list, in [ ]");
    if (list.size() > longest_list)
        fail("has {} entries; the limit is {}", list.size(), longest_list);
    std::vector<Item> items;
    for (const Json& entry : list) {
        items.push_back(
            concerning(fmt::format("entry {}", items.size() + 1), [&] { return read(entry); }));
    }
    return items;
}

/// `describe` gives an item's own keys; its colour and opacity are added here.
template <class Item, class Describe>
Json list_to_json(const std::vector<Item>& items, const Describe& describe) {
    Json list = Json::array();
    for (const Item& item : items) {
        list.push_back(describe(item));
        list.back().update(
            {{"color", json_of(glm::vec3(item.color))}, {"opacity", json_of(item.color.a)}});
    }
    return list;
}

glm::vec4 color_from_json(const Json& entry, glm::vec4 color) {
    if (entry.contains("color")) color = {json_vec3(entry["color"], {0, 1}), color.a};
    if (entry.contains("opacity")) color.a = json_number(entry["opacity"], {0, 1});
    return color;
}

Interval interval_from_json(const Json& entry, const char* key) {
    const std::vector<float> ends = concerning(key, [&] { return json_numbers(entry[key], 2); });
    if (ends[0] >= ends[1]) fail("{}: the first number must be below the second", key);
    return {ends[0], ends[1]};
}

}  // namespace

Transfer2d transfer_2d_from_json(const Json& list) {
    return {list_from_json<Widget>(list, [](const Json& entry) {
        check_keys(entry, {"shape", "values", "magnitudes"}, {"color", "opacity"});
        const int shape = json_choice(entry["shape"], {{"rectangle", 0}, {"triangle", 1}});
        return Widget{static_cast<Widget::Shape>(shape), interval_from_json(entry, "values"),
                      interval_from_json(entry, "magnitudes"),
                      color_from_json(entry, Widget{}.color)};
    })};
}

std::vector<Isosurface> isosurfaces_from_json(const Json& list) {
    return list_from_json<Isosurface>(list, [](const Json& entry) {
        check_keys(entry, {"value"}, {"color", "opacity"});
        return Isosurface{json_number(entry["value"]), color_from_json(entry, Isosurface{}.color)};
    });
}

std::vector<SceneMesh> meshes_from_json(const Json& list, const Path& folder, glm::dvec3 anchor) {
    return list_from_json<SceneMesh>(list, [&](const Json& entry) {
        check_keys(entry, {}, {"value", "file", "color", "opacity"});
        if (entry.contains("value") == entry.contains("file"))
            fail("give either a value or a file");
        SceneMesh mesh{.color = color_from_json(entry, SceneMesh{}.color)};
        if (entry.contains("value")) {
            mesh.isovalue = json_number(entry["value"]);
        } else {
            if (!entry["file"].is_string()) fail("file: expected a name in quotes");
            const Path file = folder / entry["file"].get<std::string>();
            mesh.triangles = std::make_shared<const TriangleMesh>(read_obj(file, anchor));
            mesh.file = std::filesystem::absolute(file).string();
        }
        return mesh;
    });
}

Json json_of(const Transfer2d& transfer) {
    return list_to_json(transfer.widgets, [](const Widget& widget) {
        return Json{
            {"shape", widget.shape == Widget::Shape::rectangle ? "rectangle" : "triangle"},
            {"values", {json_of(widget.values.low), json_of(widget.values.high)}},
            {"magnitudes", {json_of(widget.magnitudes.low), json_of(widget.magnitudes.high)}}};
    });
}

Json json_of(const std::vector<Isosurface>& surfaces) {
    return list_to_json(surfaces, [](const Isosurface& surface) {
        return Json{{"value", json_of(surface.value)}};
    });
}

Json json_of(const std::vector<SceneMesh>& meshes) {
    return list_to_json(meshes, [](const SceneMesh& mesh) {
        return mesh.triangles ? Json{{"file", mesh.file}} : Json{{"value", json_of(mesh.isovalue)}};
    });
}

}  // namespace voxlab

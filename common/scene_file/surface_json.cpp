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
std::string list_to_json(const std::vector<Item>& items, const Describe& describe) {
    std::vector<std::string> entries;
    entries.reserve(items.size());
    for (const Item& item : items) {
        entries.push_back(fmt::format(R"({{{},"color":[{},{},{}],"opacity":{}}})", describe(item),
                                      item.color.r, item.color.g, item.color.b, item.color.a));
    }
    return "[" + join(entries, ",") + "]";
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

std::string to_json(const Transfer2d& transfer) {
    return list_to_json(transfer.widgets, [](const Widget& widget) {
        return fmt::format(R"("shape":"{}","values":[{},{}],"magnitudes":[{},{}])",
                           widget.shape == Widget::Shape::rectangle ? "rectangle" : "triangle",
                           widget.values.low, widget.values.high, widget.magnitudes.low,
                           widget.magnitudes.high);
    });
}

std::string to_json(const std::vector<Isosurface>& surfaces) {
    return list_to_json(surfaces, [](const Isosurface& surface) {
        return fmt::format(R"("value":{})", surface.value);
    });
}

std::string to_json(const std::vector<SceneMesh>& meshes) {
    return list_to_json(meshes, [](const SceneMesh& mesh) {
        if (!mesh.triangles) return fmt::format(R"("value":{})", mesh.isovalue);
        return R"("file":)" + Json(mesh.file).dump(-1, ' ', false, Json::error_handler_t::replace);
    });
}

}  // namespace voxlab

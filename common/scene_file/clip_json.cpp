#include "scene_file/clip_json.hpp"

#include "base/text.hpp"
#include "settings/json.hpp"

namespace voxlab {
namespace {

constexpr Interval not_negative{0, any_number.high};

glm::vec3 json_normal(const Json& json) {
    const glm::vec3 normal = json_vec3(json, {-1e15f, 1e15f});
    if (glm::length(normal) == 0) fail("the normal has no length");
    return normal;
}

ClipShape shape_from_json(const std::string& kind, const Json& json, glm::dvec3 anchor) {
    const auto place = [&](const char* key) { return json_place(json[key], anchor); };
    if (kind == "plane") {
        check_keys(json, {"point", "normal"});
        return ClipPlane{place("point"), json_normal(json["normal"])};
    }
    if (kind == "box") {
        check_keys(json, {"min", "max"});
        const ClipBox box{place("min"), place("max")};
        if (glm::min(box.min, box.max) != box.min) fail("min is above max");
        return box;
    }
    if (kind == "sphere") {
        check_keys(json, {"center", "radius"});
        return ClipSphere{place("center"), json_number(json["radius"], not_negative)};
    }
    check_keys(json, {"point", "normal", "thickness"});
    return ClipSlab{place("point"), json_normal(json["normal"]),
                    json_number(json["thickness"], not_negative)};
}

Json shape_json(const ClipPlane& plane, glm::dvec3 anchor) {
    return {
        {"plane", {{"point", json_of(plane.point, anchor)}, {"normal", json_of(plane.normal)}}}};
}

Json shape_json(const ClipBox& box, glm::dvec3 anchor) {
    return {{"box", {{"min", json_of(box.min, anchor)}, {"max", json_of(box.max, anchor)}}}};
}

Json shape_json(const ClipSphere& sphere, glm::dvec3 anchor) {
    return {{"sphere",
             {{"center", json_of(sphere.center, anchor)}, {"radius", json_of(sphere.radius)}}}};
}

Json shape_json(const ClipSlab& slab, glm::dvec3 anchor) {
    return {{"slab",
             {{"point", json_of(slab.point, anchor)},
              {"normal", json_of(slab.normal)},
              {"thickness", json_of(slab.thickness)}}}};
}

}  // namespace

std::vector<ClipShape> clip_from_json(const Json& list, glm::dvec3 anchor) {
    if (!list.is_array()) fail("expected a list of shapes, in [ ]");
    std::vector<ClipShape> shapes;
    for (const Json& entry : list) {
        check_keys(entry, {}, {"plane", "box", "sphere", "slab"});
        for (const auto& item : entry.items()) {
            shapes.push_back(concerning(
                item.key(), [&] { return shape_from_json(item.key(), item.value(), anchor); }));
        }
    }
    return shapes;
}

Json json_of(const std::vector<ClipShape>& shapes, glm::dvec3 anchor) {
    Json list = Json::array();
    for (const ClipShape& shape : shapes)
        list.push_back(std::visit([&](const auto& one) { return shape_json(one, anchor); }, shape));
    return list;
}

}  // namespace voxlab

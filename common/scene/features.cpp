#include "scene/features.hpp"

#include <utility>

namespace voxlab {
namespace {

struct Switch {
    const char* key;
    bool (*turn_off)(Scene&);  ///< Returns whether it was on.
};

template <class Value>
bool reset(Value& value) {
    return std::exchange(value, {}) != Value{};
}

template <Mode mode>
bool leave_mode(Scene& scene) {
    return scene.mode == mode && reset(scene.mode);
}

Switch switch_of(Feature feature) {
    switch (feature) {
        case Feature::lighting:
            return {"lighting", [](Scene& s) { return reset(s.lighting.enabled); }};
        case Feature::gradient_opacity:
            return {"gradient_opacity", [](Scene& s) { return reset(s.gradient_opacity); }};
        case Feature::clip: return {"clip", [](Scene& s) { return reset(s.clip); }};
        case Feature::transfer_2d:
            return {"transfer_2d", [](Scene& s) { return reset(s.transfer_2d); }};
        case Feature::isosurfaces:
            return {"isosurfaces", [](Scene& s) { return reset(s.isosurfaces); }};
        case Feature::cut_faces: return {"cut_faces", [](Scene& s) { return reset(s.cut_faces); }};
        case Feature::jitter: return {"jitter", [](Scene& s) { return reset(s.jitter); }};
        case Feature::preintegration:
            return {"preintegration", [](Scene& s) { return reset(s.preintegration); }};
        case Feature::light: return {"light", [](Scene& s) { return reset(s.light.enabled); }};
        case Feature::shadows: return {"shadows", [](Scene& s) { return reset(s.shadows); }};
        case Feature::mode_mip: return {"mode", leave_mode<Mode::mip>};
        case Feature::mode_average: return {"mode", leave_mode<Mode::average>};
        case Feature::mode_distance: return {"mode", leave_mode<Mode::distance>};
        case Feature::mode_isosurface: return {"mode", leave_mode<Mode::isosurface>};
        case Feature::meshes: return {"meshes", [](Scene& s) { return reset(s.meshes); }};
        case Feature::more_layers: return {"layers", [](Scene& s) { return reset(s.more_layers); }};
        case Feature::count: break;
    }
    return {"", [](Scene&) { return false; }};
}

Features those_that(const std::function<bool(Feature)>& test) {
    Features features;
    for (int i = 0; i < static_cast<int>(Feature::count); ++i) {
        if (test(static_cast<Feature>(i))) features.insert(static_cast<Feature>(i));
    }
    return features;
}

}  // namespace

std::string key_of(Feature feature) {
    return switch_of(feature).key;
}

Features features_with_keys(const std::vector<std::string>& keys) {
    return those_that(
        [&](Feature feature) { return std::ranges::count(keys, key_of(feature)) > 0; });
}

Features leave_out_all_but(Scene& scene, const Features& kept) {
    return those_that([&](Feature feature) {
        return !kept.contains(feature) && switch_of(feature).turn_off(scene);
    });
}

}  // namespace voxlab

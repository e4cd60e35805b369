#include "view_options.hpp"

#include "scene_file/scene_settings.hpp"

namespace voxlab {

Settings viewer_settings(Scene& scene, ViewOptions& view, const Path& folder) {
    Settings settings = scene_settings(scene, folder);
    settings.add("renderer", view.renderer, technique_names(), "What draws the picture");

    Comparison& compare = view.compare;
    const auto comparing = [&compare] { return compare.enabled; };
    const auto showing = [&compare](Comparison::Show show) {
        return [&compare, show] { return compare.enabled && compare.show == show; };
    };
    settings.add("compare", compare.enabled, "Draw the scene a second time, in another way");
    settings.add("compare.with", compare.with, technique_names(), "What draws the second picture")
        .shown_when(comparing);
    settings.add("compare.show", compare.show, {"wipe", "difference"}, "How the two are shown")
        .shown_when(comparing);
    settings.add("compare.wipe", compare.wipe, {0, 1}, "Where the first ends and the second begins")
        .shown_when(showing(Comparison::Show::wipe));
    settings.add("compare.gain", compare.gain, {1, 200, true}, "The factor on the difference")
        .shown_when(showing(Comparison::Show::difference));

    settings.add("slices", view.slices, "Show three slices beside the picture");
    settings.add("inspector", view.inspector, "Show what lies along one pixel's ray");
    settings.add("probe", view.probe, {0, 1}, "That pixel, in fractions from the lower left");
    settings.add("marker", view.marker, "Show which way the axes point");
    settings.add("handles", view.handles, "Show the points by which clip shapes are dragged");
    return settings;
}

}  // namespace voxlab

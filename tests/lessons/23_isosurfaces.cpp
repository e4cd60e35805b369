#include "support/askew.hpp"
#include "support/edited_scene.hpp"
#include "support/panes.hpp"

using namespace voxlab;

namespace {

constexpr const char* three_surfaces = R"("isosurfaces": [
    {"value": 150, "color": [1, 0, 0]}, {"value": 40, "color": [0, 0.4, 1], "opacity": 0.3},
    {"value": 80, "color": [0, 1, 0], "opacity": 0.4}])";

/// Its value is 20 less the distance from the origin. A pixel of its picture is one world unit.
SceneFile ball() {
    const Grid grid = centered_grid({41, 35, 45}, {1, 1.2f, 0.9f});
    return {
        make_volume(grid, [&](glm::ivec3 v) { return 20 - glm::length(grid.to_world(v)); }),
        {R"("size": [31, 31], "camera": {"eye": [30, -60, 20], "height": 31}, "mode": "isosurface")"}};
}

}  // namespace

TEST_CASE("23: the chapter is up to date") {
    check_chapter("23");
}

TEST_CASE("23: each kind agrees with the reference, with refinement and without") {
    const std::vector<std::string> kinds[] = {{R"("mode": "isosurface", "threshold": 60)"},
                                              {R"("mode": "isosurface")", three_surfaces},
                                              {R"("mode": "composite")", three_surfaces}};
    const int seed = GENERATE(range(0, 9));
    std::vector<std::string> keys = kinds[seed % 3];
    keys.push_back(
        fmt::format(R"("lighting": true, "step": 1.7, "background": [0.1, 0.2, 0.3], "refine": {})",
                    seed / 3 != 1));
    INFO("seed " << seed);
    CHECK(agreement_with_reference("23", askew_scene(seed, seed < 6 ? 70 : 12, keys)) > 40);
}

TEST_CASE("23: at a long step, only refinement gives a sphere the shading of a sphere") {
    const SceneFile file = ball();
    const std::string opacity = GENERATE("1", "0.999");  // one for each shader
    const auto worst_error = [&](const char* refine) {
        const Image picture = lesson_picture(
            "23",
            {file.path(), R"(isosurfaces=[{"value":6,"color":[1,1,1],"opacity":)" + opacity + "}]",
             R"(lighting={"ambient":0,"diffuse":1,"specular":0})", "step=4", refine});
        float worst = 0;
        for (int x = -12; x <= 12; ++x) {
            const float cosine = glm::sqrt(1 - x * x / (14.0f * 14.0f));
            worst = glm::max(worst, glm::abs(picture.at(15 + x, 15).r - cosine));
        }
        return worst;
    };
    CHECK(worst_error("refine=on") < 0.006f);
    CHECK(worst_error("refine=off") > 0.03f);
}

TEST_CASE(
    "23: translucent surfaces are gathered near to far, going in and coming out, at any step") {
    const SceneFile file = ball();
    for (const char* step : {"step=0.01", "step=1", "step=7"}) {
        const Image picture = lesson_picture(
            "23", {file.path(), step, "surfaces=2", "surface_1.value=7", "surface_1.color=0,1,0",
                   "surface_1.opacity=0.5", "surface_2.value=6", "surface_2.color=1,0,0",
                   "surface_2.opacity=0.5"});
        // Red, green, green, red: a half, a quarter, an eighth and a sixteenth.
        CHECK(middle_pixel(picture) == near(glm::vec3(0.5625f, 0.375f, 0), rounding));
    }
}

TEST_CASE("23: the settings choose the mode and the surfaces, with the exhibit or without") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, three_surfaces,
                                             R"("lighting": true, "step": 2)"});
    const auto agreement = [&](const char* change, const Scene& expected) {
        return psnr(lesson_picture("23", {file.path(), change}), render_reference(expected));
    };
    Scene scene = file.load();
    CHECK(agreement("--plain", scene) > 40);
    scene.mode = Mode::isosurface;
    CHECK(agreement("mode=isosurface", scene) > 40);
    scene = file.load();
    scene.isosurfaces[2].value = 60;
    CHECK(agreement("surface_3.value=60", scene) > 40);
    scene.isosurfaces.resize(1);
    CHECK(agreement("surfaces=1", scene) > 40);
    scene.isosurfaces.clear();
    CHECK(agreement("surfaces=0", scene) > 40);
}

TEST_CASE("23: a scene that asks for no surface gets none") {
    CHECK(agreement_with_reference(
              "23", SceneFile(lopsided_volume(), {lopsided_view, lopsided_transfer})) > 40);
}

TEST_CASE("23: each pane of the kinds and of the refinement agrees with the reference") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, three_surfaces,
                                             R"("lighting": true, "step": 2)"});
    const std::vector<Image> kinds = panes_of("23", {file.path(), "view=kinds"}, 3);
    const std::vector<Image> sides = panes_of("23", {file.path(), "view=refinement"}, 2);
    Scene scene = file.load();
    CHECK(psnr(kinds[2], reference_pane(scene)) > 40);
    CHECK(psnr(sides[1], reference_pane(scene)) > 40);
    scene.refine = false;
    CHECK(psnr(sides[0], reference_pane(scene)) > 40);
    scene.refine = true;
    scene.mode = Mode::isosurface;
    CHECK(psnr(kinds[1], reference_pane(scene)) > 40);
    scene.isosurfaces.resize(1);
    CHECK(psnr(kinds[0], reference_pane(scene)) > 40);
}

TEST_CASE("23: in the window, a slider changes its surface, and R brings it back") {
    const SceneFile file(lopsided_volume(),
                         {three_surfaces, R"("size": [200, 600], "mode": "isosurface")"});
    LessonOnScreen window("23", {file.path()});
    const Image first = window.screenshot();
    window.drag({430, 251}, {100, 251});
    CHECK(edited_scene(window, file, "isosurfaces", 40).isosurfaces[0].color.a == 0);
    window.drag({430, 195}, {100, 195});
    CHECK(edited_scene(window, file, "isosurfaces", 40).isosurfaces.empty());
    window.press("r");
    CHECK(window.screenshot() == first);
}

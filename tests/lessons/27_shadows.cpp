#include "support/askew.hpp"
#include "support/panes.hpp"
#include "support/screen.hpp"

using namespace voxlab;

namespace {

/// A thin, opaque white wall, seen face on and lit from behind the eye through 10 voxels of
/// opacity 0.1. The eye is between the two.
SceneFile wall_behind_slab() {
    const Volume volume = make_volume(centered_grid({5, 41, 7}, glm::vec3(1)), [](glm::ivec3 v) {
        return v.y == 0 ? -1 : v.y >= 25 && v.y < 35 ? 1 : 0;
    });
    return {volume,
            {R"("size": [3, 3], "camera": {"eye": [0, -5, 0], "target": [0, -20, 0], "height": 1})",
             R"("transfer": [[-0.5, 1, 1, 1, 1], [0, 1, 1, 1, 0], [1, 1, 1, 1, 0.1]])",
             R"("light": {"position": [0, 9000, 0]}, "shadows": "rays", "shadow_step": 0.25)"}};
}

}  // namespace

TEST_CASE("27: the chapter is up to date") {
    check_chapter("27");
}

TEST_CASE("27: both methods agree with the reference, from outside and inside") {
    const std::string features[] = {
        R"("lighting": false)", R"("lighting": true, "jitter": true, "preintegration": true)",
        R"("lighting": true, "clip": [{"plane": {"point": [0, 0, 0], "normal": [1, 0.3, 0]}}])",
        R"("lighting": true, "isosurfaces": [{"value": 60, "opacity": 0.5}])"};
    const int seed = GENERATE(range(0, 8));
    INFO("seed " << seed);
    const SceneFile file = askew_scene(
        seed, seed % 3 == 2 ? 12 : 70,
        {features[seed / 2], seed % 2 == 0 ? R"("shadows": "rays")" : R"("shadows": "volume")"});
    CHECK(agreement_with_reference("27", file) > 40);
}

TEST_CASE("27: a slab's shadow follows Beer and Lambert, and translucency thins it by colour") {
    const SceneFile file = wall_behind_slab();
    const float direct = std::pow(0.9f, 10.0f);
    for (const char* method : {"shadows=rays", "shadows=volume"}) {
        INFO(method);
        Arguments arguments{file.path(), method, "lighting.ambient=0"};
        CHECK(middle_pixel(lesson_picture("27", arguments)) == near(glm::vec3(direct), 0.005f));
        arguments.insert(arguments.end(), {"translucency=1", "tint=1,0.5,0"});
        const glm::vec3 scattered = glm::pow(glm::vec3(direct), {0.25f, 0.625f, 1});
        CHECK(middle_pixel(lesson_picture("27", arguments)) == near(scattered, 0.005f));
    }
}

TEST_CASE("27: no light is scattered through a slab that is all but opaque") {
    const SceneFile file = wall_behind_slab();
    for (const char* method : {"shadows=rays", "shadows=volume"}) {
        const Image picture =
            lesson_picture("27", {file.path(), method, "lighting.ambient=0", "translucency=1",
                                  "transfer=[[-0.5,1,1,1,1],[0,1,1,1,0],[1,1,1,1,0.95]]"});
        CHECK(middle_pixel(picture).r < 0.01f);
    }
}

TEST_CASE("27: the angles carry the light round the volume's centre") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer,
                          R"("shadows": "rays", "light": {"position": [100, 0, 0]})"});
    CHECK(psnr(lesson_picture("27", {file.path(), "light_azimuth=90", "light_elevation=30"}),
               lesson_picture("27", {file.path(), "light.position=0,86.603,50"})) > 55);
    CHECK(psnr(lesson_picture("27", {file.path(), "light_azimuth=-100", "light_elevation=-40"}),
               lesson_picture("27", {file.path(), "light.position=-13.302,-75.441,-64.279"})) > 55);
}

TEST_CASE("27: the methods and the faults agree with the reference, alone and in their panes") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("shadows": "volume")"});
    const std::vector<Image> methods = panes_of("27", {file.path(), "view=methods"}, 3);
    const std::vector<Image> faults = panes_of("27", {file.path(), "view=faults"}, 3);
    Scene scene = file.load();
    CHECK(psnr(methods[2], reference_pane(scene)) > 45);
    CHECK(psnr(as_pane("27", {file.path(), "--plain"}), methods[2]) > 55);
    scene.shadow_resolution = 16;
    CHECK(psnr(faults[2], reference_pane(scene)) > 45);
    scene.shadow_resolution = 8;
    CHECK(psnr(as_pane("27", {file.path(), "shadow_resolution=8"}), reference_pane(scene)) > 45);
    scene.shadows = Shadows::rays;
    CHECK(psnr(methods[1], reference_pane(scene)) > 45);
    CHECK(psnr(faults[0], methods[1]) > 55);
    scene.shadows = Shadows::off;
    CHECK(psnr(methods[0], reference_pane(scene)) > 45);
    CHECK(psnr(as_pane("27", {file.path(), "shadows=off"}), methods[0]) > 55);

    // With no head start, every sample shades itself.
    CHECK(mean_color(faults[1]).b < 0.95f * mean_color(faults[0]).b);
}

TEST_CASE("27: the panes of the light volume and of translucency follow Beer and Lambert") {
    const SceneFile file = wall_behind_slab();
    const float direct = std::pow(0.9f, 10.0f);
    const std::vector<Image> light = panes_of(
        "27", {file.path(), "view=light", "lighting.ambient=0", "camera.target=0,-10,0"}, 2);
    CHECK(middle_pixel(light[0]) == near(direct * glm::vec3(1, 0.93f, 0.76f), 0.005f));
    CHECK(middle_pixel(light[1]) == near(glm::vec3(direct), 0.005f));

    const std::vector<Image> sides = panes_of(
        "27",
        {file.path(), "view=translucency", "lighting.ambient=0", "translucency=1", "tint=1,1,1"},
        2);
    CHECK(middle_pixel(sides[0]) == near(glm::vec3(direct), 0.005f));
    CHECK(middle_pixel(sides[1]) == near(glm::vec3(std::pow(direct, 0.25f)), 0.005f));
}

TEST_CASE("27: a scene that asks for no shadows gets none") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": true)"});
    CHECK(agreement_with_reference("27", file) > 45);
}

TEST_CASE("27: each method's cost is printed") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("shadows": "volume")"});
    const std::string output =
        run_program(lesson_command("27", {file.path(), "view=methods", "--frames", "1"})).output;
    for (const char* method : {"No shadows: ", "Shadow rays: ", "Light volume: "}) {
        CHECK(output == containing(method));
    }
}

TEST_CASE("27: in the window, the light moves only when it is animated") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("shadows": "volume")"});
    const Image still = lesson_picture("27", {file.path()});
    CHECK(psnr(LessonOnScreen("27", {file.path()}).screenshot(), still) > 55);
    LessonOnScreen lesson("27", {file.path(), "animate=on"});
    CHECK(eventually([&] { return psnr(lesson.screenshot(), still) < 40; }));
}

#include "rays/reference.hpp"
#include "support/askew.hpp"
#include "support/panes.hpp"
#include "support/screen.hpp"
#include "support/test_gpu.hpp"

using namespace voxlab;

namespace {

/// A scene key for squares across the y axis. Each is its place and its own keys.
std::string walls(const TemporaryFolder& folder,
                  const std::vector<std::pair<float, std::string>>& all) {
    std::string list;
    for (const auto& [y, keys] : all) {
        const Path file = folder / fmt::format("{}.obj", y);
        write_file(file, fmt::format("v -99 {0} -99\nv 99 {0} -99\nv 99 {0} 99\nv -99 {0} 99\n"
                                     "f 1 2 3 4\n",
                                     y));
        list += fmt::format(R"({}{{"file": "{}", {}}})", list.empty() ? "" : ",",
                            file.generic_string(), keys);
    }
    return R"("meshes": [)" + list + "]";
}

/// 100 voxels of red at 0.01 a voxel, from y = -50 to 50, seen from -y.
SceneFile red_slab_with(const std::string& meshes) {
    return {uniform_volume({7, 100, 5}, 1),
            {meshes, R"("size": [3, 3], "transfer": [[0, 1, 0, 0, 0.01]])",
             R"("camera": {"eye": [0, -500, 0], "height": 3})"}};
}

float passed(float voxels) {
    return std::pow(0.99f, voxels);
}

}  // namespace

TEST_CASE("25: the chapter is up to date") {
    check_chapter("25");
}

TEST_CASE("25: with no mesh it agrees with the reference") {
    const std::string keys = GENERATE(
        R"("lighting": true, "gradient_opacity": [[5, 0], [30, 1]])",
        R"("clip": [{"sphere": {"center": [3, 0, 0], "radius": 15}}])",
        R"("lighting": true, "mode": "isosurface", "isosurfaces": [{"value": 60, "opacity": 0.5}])");
    INFO(keys);
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, keys});
    CHECK(agreement_with_reference("25", file) > 40);
}

TEST_CASE("25: meshes agree with the finished renderer, from outside and inside") {
    const int seed = GENERATE(range(0, 4));
    const SceneFile file = askew_scene(
        seed, seed == 1 ? 12 : 70,
        {R"("lighting": true, "meshes": [{"value": 40, "opacity": 0.4}, {"value": 150}])"});
    const Image picture = lesson_picture("25", {file.path()});
    CHECK(psnr(picture, TestGpu().renderer.render(file.load())) > 40);
}

TEST_CASE("25: a ray stops at an opaque wall, unless it ignores the depth") {
    const TemporaryFolder folder;
    const SceneFile file = red_slab_with(walls(folder, {{-20, R"("color": [0, 1, 0])"}}));
    CHECK(middle_pixel(lesson_picture("25", {file.path()})) ==
          near(glm::vec3(0.260f, 0.740f, 0), 2 * rounding));
    CHECK(middle_pixel(lesson_picture("25", {file.path(), "stop_at_depth=off"})) ==
          near(glm::vec3(0.634f, 0.366f, 0), 2 * rounding));
}

TEST_CASE("25: translucent walls and the volume between them are gathered near to far") {
    const TemporaryFolder folder;
    const SceneFile file =
        red_slab_with(walls(folder, {{30.3f, R"("color": [0, 0, 1])"},
                                     {-20, R"("color": [0, 1, 0], "opacity": 0.5)"}}));
    const float behind_green = 0.5f * passed(30);
    const glm::vec3 expected(1 - passed(30) + behind_green * (1 - passed(50.3f)), behind_green,
                             behind_green * passed(50.3f));
    CHECK(middle_pixel(lesson_picture("25", {file.path()})) == near(expected, rounding));
}

TEST_CASE("25: the skin is the mesh at its value and opacity, with the exhibit or without") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const Image bare = lesson_picture("25", {file.path(), "--plain", "skin=off", "instrument=off"});
    const Image faint =
        lesson_picture("25", {file.path(), "--plain", "instrument=off", "skin.value=70"});
    const Image opaque =
        lesson_picture("25", {file.path(), "skin=on", "skin.value=30", "skin.opacity=1"});

    Scene scene = file.load();
    CHECK(psnr(bare, render_reference(scene)) > 40);
    TestGpu gpu;
    scene.meshes = {{.isovalue = 70, .color = {0.96f, 0.70f, 0.56f, 0.4f}}};
    CHECK(psnr(faint, gpu.renderer.render(scene)) > 40);
    scene.meshes = {{.isovalue = 30, .color = {0.96f, 0.70f, 0.56f, 1}}};
    CHECK(psnr(opaque, gpu.renderer.render(scene)) > 40);
}

TEST_CASE("25: the instrument reaches from its tip along its direction, or else upwards") {
    // Seen from -y, with 2 pixels to the unit.
    const SceneFile file(lopsided_volume(), {R"("size": [160, 160], "transfer": [[0, 0, 0, 0, 0]])",
                                             R"("camera": {"eye": [0, -200, 0], "height": 80})"});
    const auto bounds = [&](const char* tip, const char* direction) {  // least x and z, greatest
        const Image picture = lesson_picture("25", {file.path(), "instrument=on", tip, direction});
        glm::vec2 low(99), high(-99);
        for (int i = 0; i < 160 * 160; ++i) {
            if (picture.at(i % 160, i / 160) == glm::vec3(0)) continue;
            const glm::vec2 place = (glm::vec2(i % 160, i / 160) - 79.5f) / 2.0f;
            low = glm::min(low, place);
            high = glm::max(high, place);
        }
        return glm::vec4(low, high);
    };
    // The very point is thinner than a pixel, and the handle has a radius of 2.
    const float length = 1.65f * lopsided_volume().grid().radius();
    CHECK(bounds("instrument.tip=25,0,10", "instrument.direction=-0.5,0,0") ==
          near(glm::vec4(25 - length, 8, 25, 12), 2));
    CHECK(bounds("instrument.tip=5,0,-20", "instrument.direction=0,0,0") ==
          near(glm::vec4(3, -20, 7, length - 20), 2));
}

TEST_CASE("25: the panes show the depth ignored and heeded, and the walls from near to far") {
    const TemporaryFolder folder;
    const SceneFile one = red_slab_with(walls(folder, {{-20, R"("color": [0, 1, 0])"}}));
    const std::vector<Image> sides = panes_of("25", {one.path(), "view=depth"}, 2);
    CHECK(middle_pixel(sides[0]) == near(glm::vec3(1 - passed(100), passed(100), 0), rounding));
    CHECK(middle_pixel(sides[1]) == near(glm::vec3(1 - passed(30), passed(30), 0), rounding));

    const SceneFile two = red_slab_with(walls(
        folder, {{30, R"("color": [0, 0, 1])"}, {-20, R"("color": [0, 1, 0], "opacity": 0.5)"}}));
    const std::vector<Image> layers = panes_of("25", {two.path(), "view=layers"}, 3);
    CHECK(mean_color(layers[0]) == glm::vec3(0, 1, 0));
    CHECK(mean_color(layers[1]) == glm::vec3(0, 0, 1));
    CHECK(mean_color(layers[2]) == glm::vec3(0));

    // With the depth ignored, the volume is still marched only once.
    CHECK(middle_pixel(lesson_picture("25", {two.path(), "stop_at_depth=off"})) ==
          near(glm::vec3(1 - passed(100), glm::vec2(passed(100) / 2)), rounding));
}

TEST_CASE("25: dragging the handle moves the instrument, and not the camera") {
    // Seen from -y, with 2 pixels to the unit and the upright instrument's handle in the middle.
    const Volume volume = lopsided_volume();
    const SceneFile file(volume, {R"("size": [200, 200], "transfer": [[0, 0, 0, 0, 0]])",
                                  R"("camera": {"eye": [0, -200, 0], "height": 100})"});
    const float below = -0.89f * 1.65f * volume.grid().radius();
    const auto with_tip = [&](float x, float z) {
        return Arguments{file.path(), "instrument=on", "instrument.direction=0,0,1",
                         fmt::format("instrument.tip={},0,{}", x, z)};
    };
    LessonOnScreen lesson("25", with_tip(0, below));
    lesson.drag({100, 100}, {140, 80});
    CHECK(psnr(lesson.screenshot(), lesson_picture("25", with_tip(20, below + 10))) > 35);
}

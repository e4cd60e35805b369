#include <numbers>

#include "rays/reference.hpp"
#include "splatting/splatting.hpp"
#include "support/panes.hpp"
#include "volume/resample.hpp"

using namespace voxlab;

TEST_CASE("18: the chapter is up to date") {
    check_chapter("18");
}

// Splats blur by half a voxel, and classify before they interpolate. On smooth data that is worth
// a few grey levels.
constexpr float tolerance = 35;

TEST_CASE("18: it agrees with the reference, but not without opacity correction") {
    const SceneFile file(lopsided_volume(), {lopsided_transfer, R"("size": [96, 72])",
                                             R"("camera": {"eye": [90, -20, 15]})"});
    CHECK(agreement_with_reference("18", file) > tolerance);
    CHECK(agreement_with_reference("18", file, {"corrected=off"}) < tolerance - 5);
}

TEST_CASE("18: a fog that changes colour with depth agrees from any side, but not in reverse") {
    // Seen from close by, so that the box's sharp outline, which splats blur, is out of the
    // picture.
    const Grid grid = centered_grid({37, 29, 23}, {1, 1.3f, 1.7f});
    const auto ramp = [&](glm::ivec3 v) { return glm::dot(grid.to_world(v), {1, 0.8f, 0.6f}); };
    const SceneFile file(
        make_volume(grid, ramp),
        {R"("size": [64, 48], "transfer": [[-20, 1, 0, 0, 0.05], [20, 0, 0.5, 1, 0.05]])",
         GENERATE(R"("camera": {"eye": [90, -20, 15], "fov": 12})",
                  R"("camera": {"eye": [10, -25, -90], "fov": 12})",
                  R"("camera": {"eye": [-30, -80, 10], "height": 20})")});
    CHECK(agreement_with_reference("18", file) > tolerance);
    CHECK(agreement_with_reference("18", file, {"reversed=on"}) < tolerance - 5);
}

TEST_CASE("18: a narrow kernel leaves holes in a sheet, and the usual one does not") {
    // Pixel (20, 20) looks at a voxel's centre, and (30, 30) between four voxels.
    const SceneFile file(
        uniform_volume({9, 1, 9}, 1),
        {R"("size": [41, 41], "transfer": [[0, 1, 1, 1, 0.2]])", R"("camera": {"height": 2.05})"});
    const Image even = lesson_picture("18", {file.path()});
    CHECK(even.at(20, 20).r == near(0.2f, 0.01f));
    CHECK(even.at(30, 30).r == near(0.2f, 0.01f));
    const Image holed = lesson_picture("18", {file.path(), "kernel=0.2"});
    CHECK(holed.at(20, 20).r == near(1 - std::pow(0.8f, 3.98f), 0.01f));
    CHECK(holed.at(30, 30).r < 0.01f);
}

TEST_CASE("18: the picture builds up from the far side") {
    const SceneFile file(
        make_volume(centered_grid({9, 10, 9}, glm::vec3(1)), [](glm::ivec3 v) { return v.y / 5; }),
        {R"("size": [9, 9], "transfer": [[0, 0, 0, 1, 0.9], [1, 1, 0, 0, 0.9]])"});
    CHECK(lesson_picture("18", {file.path(), "progress=0"}) == Image({9, 9}));
    CHECK(middle_pixel(lesson_picture("18", {file.path(), "progress=0.5"})) == glm::vec3(0, 0, 1));
    CHECK(middle_pixel(lesson_picture("18", {file.path()})) == glm::vec3(1, 0, 0));
}

TEST_CASE("18: a lone voxel under a wide kernel leaves a bell with one voxel's worth in it") {
    // Five pixels to a voxel.
    const SceneFile file(
        uniform_volume({1, 1, 1}, 1),
        {R"("size": [41, 41], "transfer": [[0, 1, 1, 1, 0.9]], "camera": {"eye": [0, 20, 0], "height": 8.2})"});
    const Image bell = lesson_picture("18", {file.path(), "kernel=1.2"});
    for (const int voxels : {0, 1, 2}) {
        const float twice_variance = 2 * 1.2f * 1.2f;
        const float thickness = std::exp(-voxels * voxels / twice_variance) /
                                (std::numbers::pi_v<float> * twice_variance);
        CHECK(bell.at(20 + 5 * voxels, 20).r == near(1 - std::pow(0.1f, thickness), 0.005f));
    }
}

TEST_CASE("18: it draws what the library's splatting does, lit or with merged voxels") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    Scene scene = file.load();
    const Volume merged = reduced(*scene.volume, {12, 9, 7});
    CHECK(psnr(lesson_picture("18", {file.path(), "reduce=3"}),
               render_splats(scene, {.stand_in = &merged})) > 50);

    const Image unlit = render_reference(scene);
    scene.lighting.enabled = true;
    const Image lit = lesson_picture("18", {file.path(), "--plain", "lighting=on"});
    CHECK(psnr(lit, render_splats(scene)) > 50);
    CHECK(psnr(lit, render_reference(scene)) > psnr(lit, unlit) + 3);
}

TEST_CASE("18: side by side, each pane is the picture that its title names") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const auto one = pictures_of("18", file, "120x120");
    const auto check_panes = [&](const Image& whole, const Arguments& settings) {
        for (int i = 0; i < std::ssize(settings); ++i) {
            INFO(settings[i]);
            CHECK(pane_agreement(whole, {120 * i, 0}, one({settings[i]})) > 60);
        }
    };
    check_panes(pictures_of("18", file, "480x120")({"view=progress"}),
                {"progress=0.3", "progress=0.5", "progress=0.7", "progress=1"});
    check_panes(pictures_of("18", file, "360x120")({"view=kernels"}),
                {"kernel=0.2", "kernel=0.5", "kernel=1.2"});

    const Image beside = pictures_of("18", file, "240x120")({"view=rays"});
    check_panes(beside, {"view=picture"});
    Scene scene = file.load();
    scene.size = {120, 120};
    CHECK(pane_agreement(beside, {120, 0}, render_reference(scene)) > 50);
}

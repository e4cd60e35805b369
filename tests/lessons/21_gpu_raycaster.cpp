#include "support/askew.hpp"
#include "support/lessons.hpp"
#include "support/panes.hpp"

using namespace voxlab;

namespace {

/// White, at 0.01 a voxel.
constexpr const char* faint_white = R"("transfer": [[0, 1, 1, 1, 0.01]], "size": [9, 9])";

}  // namespace

TEST_CASE("21: the chapter is up to date") {
    check_chapter("21");
}

TEST_CASE("21: every ray function agrees with the reference") {
    const std::string keys = GENERATE(
        R"("step": 0.7, "background": [0.2, 0.3, 0.4])", R"("lighting": {"specular": 0.6})",
        R"("lighting": true, "gradient_opacity": [[5, 0], [30, 1]])", R"("mode": "mip")",
        R"("mode": "average")", R"("mode": "distance", "threshold": 60)");
    INFO(keys);
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, keys});
    CHECK(agreement_with_reference("21", file) > 45);
}

TEST_CASE("21: turned and mirrored volumes agree with the reference, from outside and inside") {
    const int seed = GENERATE(range(0, 12));
    INFO("seed " << seed);
    const SceneFile file = askew_scene(seed, seed % 3 == 0 ? 12 : 70, {R"("lighting": true)"});
    CHECK(agreement_with_reference("21", file) > 45);
}

TEST_CASE("21: a slab has the same opacity at any step, and half its depth from its centre") {
    const Volume slab = uniform_volume({7, 100, 5}, 1);
    const SceneFile file(slab, {faint_white, R"("camera": {"eye": [0, 200, 0]})"});
    for (const char* step : {"step=1", "step=0.5", "step=0.25", "step=7.3"}) {
        CHECK(middle_pixel(lesson_picture("21", {file.path(), step})).r == near(0.634f, rounding));
    }
    const Image inside =
        lesson_picture("21", {file.path(), "camera.eye=0,0,0", "camera.target=0,-9,0"});
    CHECK(middle_pixel(inside).r == near(0.395f, rounding));
}

TEST_CASE("21: one bright layer at the far face is still reached with a tiny step") {
    const Volume volume = make_volume(centered_grid({3, 400, 3}, glm::vec3(1)),
                                      [](glm::ivec3 v) { return v.y == 0; });
    const SceneFile file(volume,
                         {R"("size": [1, 1], "mode": "mip", "window": [0, 1], "step": 0.01)"});
    CHECK(middle_pixel(lesson_picture("21", {file.path()})).r == 1);
}

TEST_CASE("21: an empty volume is exactly the background, and negative values have a maximum") {
    const SceneFile file(uniform_volume({5, 3, 2}, -500),
                         {R"("size": [9, 9], "background": [0.2, 0.4, 0.6])"});
    const Image empty = lesson_picture("21", {file.path(), "transfer=[[0,1,1,1,0]]"});
    CHECK(empty == Image({9, 9}, glm::vec3(51, 102, 153) / 255.0f));
    const Image mip = lesson_picture("21", {file.path(), "mode=mip", "window=-700,300"});
    CHECK(middle_pixel(mip).r == near(0.2f, rounding));
}

TEST_CASE("21: a ray ends with the first sample that makes it opaque enough") {
    const SceneFile file(uniform_volume({7, 100, 5}, 1),
                         {faint_white, R"("camera": {"eye": [0, 200, 0]}, "step": 1)"});
    CHECK(middle_pixel(lesson_picture("21", {file.path(), "opaque_enough=0.55"})).r ==
          near(1 - glm::pow(0.99f, 80.0f), rounding));
}

TEST_CASE("21: the passes are a ray's two ends in texture coordinates, and then the picture") {
    const SceneFile file(uniform_volume({7, 100, 5}, 1),
                         {faint_white, R"("camera": {"eye": [0, 200, 0], "height": 9})"});
    const std::vector<Image> panes = panes_of("21", {file.path(), "view=passes"}, 3);
    CHECK(middle_pixel(panes[0]) == near(glm::vec3(0.5f, 1, 0.5f), 0.015f));
    CHECK(middle_pixel(panes[1]) == near(glm::vec3(0.5f, 0, 0.5f), 0.015f));
    CHECK(psnr(panes[2], reference_pane(file.load())) > 45);
}

TEST_CASE("21: the textures are the value at the slice's height, its gradient, and the colours") {
    const SceneFile file(
        make_volume(centered_grid({4, 4, 10}, glm::vec3(1)), [](glm::ivec3 v) { return v.z; }),
        {R"("window": [0, 10], "transfer": [[0, 1, 0.6, 0.2, 1]])"});
    for (const float slice : {0.25f, 0.65f}) {
        const std::vector<Image> panes =
            panes_of("21", {file.path(), "view=textures", fmt::format("slice={}", slice)}, 3);
        CHECK(middle_pixel(panes[0]) == near(glm::vec3(slice - 0.05f), rounding));
        CHECK(glm::vec2(middle_pixel(panes[1])) == near(glm::vec2(0.5f), rounding));
        CHECK(middle_pixel(panes[1]).b > 0.6f);
        CHECK(middle_pixel(panes[2]) == near(glm::vec3(1, 0.6f, 0.2f), rounding));
    }
}

TEST_CASE("21: the difference is that of the GPU's picture from the CPU's, 50 times over") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const std::vector<Image> panes =
        panes_of("21", {file.path(), "view=difference", "opaque_enough=0.9"}, 3);
    CHECK(psnr(panes[0], as_pane("21", {file.path(), "--plain", "opaque_enough=0.9"})) > 55);
    CHECK(psnr(panes[1], reference_pane(file.load())) > 55);
    // The saved panes' rounding is magnified too, so only the mean can be held closely.
    Image expected = difference(panes[0], panes[1], 50);
    for (glm::vec3& pixel : expected) pixel = glm::min(pixel, 1.0f);
    CHECK(mean_color(panes[2]) == near(mean_color(expected), 0.01f));
    CHECK(mean_color(panes[2]).b > 0.03f);
}

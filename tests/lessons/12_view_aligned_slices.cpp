#include "support/askew.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// White, at 0.01 a voxel, and 100 voxels deep along y.
SceneFile slab(const char* camera) {
    return {uniform_volume({5, 100, 5}, 1, {200, 1, 200}),
            {R"("transfer": [[0, 1, 1, 1, 0.01]], "size": [21, 21])", camera}};
}

/// White and opaque, and seen squarely: it covers the pixels from 25 up to 75.
SceneFile cube() {
    return {uniform_volume({10, 10, 10}, 1),
            {R"("transfer": [[0, 1, 1, 1, 1]], "size": [100, 100])",
             R"("camera": {"eye": [0, 50, 0], "height": 20})"}};
}

/// Pane `index` of a row of squares of 160 pixels, without its labels.
Image pane(const Image& picture, int index = 0) {
    return make_image({160, 90},
                      [&](glm::ivec2 p) { return picture.at(160 * index + p.x, 35 + p.y); });
}

}  // namespace

TEST_CASE("12: the chapter is up to date") {
    check_chapter("12");
}

TEST_CASE("12: compositing agrees with the reference, from outside and inside") {
    const int seed = GENERATE(range(0, 8));
    INFO("seed " << seed);
    CHECK(agreement_with_reference("12", askew_scene(seed, seed % 3 == 0 ? 15 : 70)) > 40);
}

TEST_CASE("12: the maximum agrees with the reference, on a bright ground and with any window") {
    const std::string window = GENERATE("[0, 250]", "[250, 0]");
    const SceneFile file = askew_scene(
        1, 70, {R"("mode": "mip", "background": [0.5, 0.6, 0.7], "window": )" + window});
    CHECK(agreement_with_reference("12", file) > 45);
}

TEST_CASE("12: a slab has the same opacity with any number of slices, and less from its centre") {
    const SceneFile file = slab(R"("camera": {"eye": [0, 200, 0]})");
    for (const char* slices : {"step=1", "step=0.25", "slices=1", "slices=256"}) {
        CHECK(middle_pixel(lesson_picture("12", {file.path(), slices})).r ==
              near(0.634f, rounding));
    }
    const Image inside =
        lesson_picture("12", {file.path(), "camera.eye=0,0,0", "camera.target=0,-9,0"});
    CHECK(middle_pixel(inside).r == near(0.395f, rounding));
}

TEST_CASE("12: each pixel's opacity is that of its own slanting way through the slices") {
    const SceneFile file = slab(R"("camera": {"eye": [0, 60, 0], "fov": 90})");
    const Image picture = lesson_picture("12", {file.path()});
    for (const glm::ivec2 pixel : {glm::ivec2(0, 0), {10, 20}, {14, 7}}) {
        const glm::vec2 slope = 2.0f * pixel_center(pixel, picture.size()) - 1.0f;
        const float depth = 100 * glm::length(glm::vec3(slope, 1));
        CHECK(picture.at(pixel.x, pixel.y).r == near(1 - std::pow(0.99f, depth), rounding));
    }
}

TEST_CASE("12: more slices come closer to the true picture, and slices cut aside still find it") {
    const SceneFile file = askew_scene(0, 70, {R"("step": 0.1)"});
    float last = 0;
    for (const char* slices : {"slices=5", "slices=15", "slices=45"}) {
        const float agreement = agreement_with_reference("12", file, {slices});
        CHECK(agreement > last + 5);
        last = agreement;
    }
    CHECK(agreement_with_reference("12", file, {"aside=50"}) > 45);
}

TEST_CASE("12: beside each other, both kinds of slices give the picture") {
    const int seed = GENERATE(range(0, 3));
    const SceneFile file = askew_scene(seed, 70);
    const Image both = lesson_picture("12", {file.path(), "view=beside", "--size", "400x200"});
    const auto half = [&](int left) {  // Without the labels.
        return make_image({200, 120}, [&](glm::ivec2 p) { return both.at(left + p.x, 40 + p.y); });
    };
    CHECK(psnr(half(0), half(200)) > 42);
    CHECK(half(0) != half(200));
}

TEST_CASE("12: the view counts has a sixteenth, a quarter and all of the slices") {
    const SceneFile file = askew_scene(0, 70);
    const Image row =
        lesson_picture("12", {file.path(), "slices=32", "view=counts", "--size", "480x160"});
    int index = 0;
    for (const char* slices : {"slices=2", "slices=8", "slices=32"}) {
        const Image single = lesson_picture("12", {file.path(), slices, "--size", "160x160"});
        CHECK(psnr(pane(row, index++), pane(single)) > 55);
    }
}

TEST_CASE("12: a slice cut aside is as narrow as its slant makes it") {
    const SceneFile file = cube();
    const auto width = [&](const char* aside) {
        const Image picture = lesson_picture("12", {file.path(), "slices=1", aside});
        float pixels = 0;
        for (int x = 0; x < 100; ++x) pixels += picture.at(x, 50).r;
        return pixels;
    };
    CHECK(width("aside=0") == 50);
    CHECK(width("aside=60") == near(50 / std::tan(glm::radians(60.0f)), 1));
}

TEST_CASE("12: the wireframe outlines a square slice in blue, and leaves the rest alone") {
    const Image picture = lesson_picture("12", {cube().path(), "slices=1", "wireframe=on"});
    for (const int edge : {25, 75}) {
        for (const glm::vec3 both : {picture.at(edge - 1, 50) + picture.at(edge, 50),
                                     picture.at(50, edge - 1) + picture.at(50, edge)}) {
            CHECK(both.b > both.r + 0.4f);
        }
    }
    for (const int x : {29, 50, 70}) CHECK(picture.at(x, 50) == glm::vec3(1));
    for (const int x : {20, 80}) CHECK(picture.at(x, 50) == glm::vec3(0));
}

TEST_CASE("12: by itself, the lesson agrees with the reference") {
    CHECK(agreement_with_reference("12", askew_scene(1, 70), {"--plain"}) > 40);
}

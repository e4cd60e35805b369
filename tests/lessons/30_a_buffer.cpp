#include "image/blend.hpp"
#include "support/screen.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

namespace {

Image picture(Arguments arguments) {
    arguments.insert(arguments.begin(), {"--size", "90x80", "inspector=off"});
    return lesson_picture("30", arguments);
}

}  // namespace

TEST_CASE("30: the chapter is up to date") {
    check_chapter("30");
}

TEST_CASE("30: the order of submission matters only if nothing is sorted") {
    const Image right = picture({});
    CHECK(psnr(picture({"shuffle=1"}), right) == 100);
    CHECK(psnr(picture({"shuffle=7"}), right) == 100);
    CHECK(psnr(picture({"sorting=none"}), right) < 30);
    CHECK(psnr(picture({"sorting=none"}), picture({"sorting=none", "shuffle=7"})) < 40);
}

TEST_CASE("30: it matches a supersampled picture, which each short cut falls short of") {
    const Image large = lesson_picture("30", {"--size", "360x320", "inspector=off", "grid=1"});
    const Image averaged = make_image({90, 80}, [&](glm::ivec2 pixel) {
        glm::vec3 sum(0);
        for (int i = 0; i < 16; ++i) sum += large.at(4 * pixel.x + i % 4, 4 * pixel.y + i / 4);
        return sum / 16.0f;
    });
    CHECK(psnr(picture({}), averaged) > 55);
    CHECK(psnr(picture({"sorting=per_pixel"}), averaged) < 50);
    CHECK(psnr(picture({"masks=off"}), averaged) < 50);
    CHECK(psnr(picture({"grid=1"}), averaged) < 35);
}

TEST_CASE("30: one sheet of glass is its colour over the ground") {
    const Image from_above = picture({"camera.eye=1,0,9", "camera.target=1,0,0", "camera.up=0,1,0",
                                      "camera.height=0.2", "opacity=0.3"});
    CHECK(middle_pixel(from_above) ==
          near(over(premultiply({glm::vec3(ink::orange), 0.3f}), glm::vec3(ink::paper)), rounding));
}

TEST_CASE("30: large pixels are those of a small picture") {
    const Image large =
        lesson_picture("30", {"--size", "270x240", "inspector=off", "pixel_size=3"});
    const Image sampled =
        make_image({90, 80}, [&](glm::ivec2 pixel) { return large.at(3 * pixel.x, 3 * pixel.y); });
    CHECK(psnr(sampled, picture({})) == 100);
}

TEST_CASE("30: the inspector follows the mouse") {
    LessonOnScreen window("30", {"--size", "500x400"});
    const Image first = window.screenshot();
    window.click({165, 100});
    const Image moved = window.screenshot();
    CHECK(psnr(moved, first) < 35);
    CHECK(psnr(moved, lesson_picture("30", {"--size", "500x400", "probe=0.50152,0.74875"})) > 45);
}

TEST_CASE("30: by itself, the lesson draws its exhibit's picture") {
    CHECK(lesson_picture("30", {"--plain", "--size", "90x80"}) == picture({}));
}

#include <algorithm>

#include "image/blend.hpp"
#include "support/screen.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

namespace {

Image picture(Arguments arguments) {
    arguments.insert(arguments.begin(), {"--size", "200x150", "charts=off"});
    return lesson_picture("31", arguments);
}

auto differing(const Image& first, const Image& second) {
    return std::ranges::count_if(difference(first, second),
                                 [](glm::vec3 off) { return glm::length(off) > 0.03f; });
}

}  // namespace

TEST_CASE("31: the chapter is up to date") {
    check_chapter("31");
}

TEST_CASE("31: with no depth test, the tree draws the z-buffer's building") {
    const char* turn = GENERATE("0,0", "140,-20");
    const Image right = picture({"glass=off", "method=depth_test", "--turn", turn});
    CHECK(differing(picture({"glass=off", "--turn", turn}), right) < 40);
    CHECK(differing(picture({"glass=off", "method=centers", "--turn", turn}), right) > 400);
}

TEST_CASE("31: glass is blended in the right order from either side") {
    const auto through_both = [](const char* eye, const char* method) {
        return middle_pixel(
            picture({"scene=walls", eye, "camera.target=-1,0,1", "camera.height=1", method}));
    };
    const glm::vec4 blue = premultiply({0.30f, 0.62f, 1.0f, 0.6f});
    const glm::vec4 chalk = premultiply({0.90f, 0.90f, 0.86f, 0.6f});
    const glm::vec3 ground = ink::paper;
    CHECK(through_both("camera.eye=-1,-9,1", "method=tree") ==
          near(over(chalk, over(blue, ground)), rounding));
    CHECK(through_both("camera.eye=-1,9,1", "method=tree") ==
          near(over(blue, over(chalk, ground)), rounding));
    CHECK(through_both("camera.eye=-1,9,1", "method=depth_test") ==
          near(over(blue, ground), rounding));
}

TEST_CASE("31: the splitter changes the pieces, and not the picture") {
    CHECK(differing(picture({"splitter=random"}), picture({"splitter=balanced"})) < 40);

    // Where a polygon was cut, two shades meet that were one.
    const Image whole = picture({"glass=off", "method=depth_test"});
    const auto seams = [&](const char* splitter) {
        INFO(splitter);
        CHECK(differing(picture({"glass=off", splitter}), whole) < 40);
        const Image pieces = picture({"glass=off", "pieces=on", splitter});
        const auto steps = [](const Image& image, int x, int y) {
            return glm::distance(image.at(x, y), image.at(x + 1, y)) > 0.05f;
        };
        int count = 0;
        for (int y = 0; y < 150; ++y) {
            for (int x = 0; x < 199; ++x) count += steps(pieces, x, y) && !steps(whole, x, y);
        }
        return count;
    };
    const int fewest = seams("splitter=fewest_cuts");
    for (const char* splitter : {"splitter=first", "splitter=random", "splitter=balanced"}) {
        CHECK(seams(splitter) > 1.2f * fewest);
    }
}

TEST_CASE("31: wall A is the first to be placed, and the fourth to be painted") {
    const auto walls = [](const char* stage, const char* progress) {
        return picture({"scene=walls", "splitter=first", "glass=off", stage, progress});
    };
    const auto pixels_of = [](const Image& image, glm::vec3 color) {
        return std::ranges::count_if(
            image, [&](glm::vec3 pixel) { return pixel == near(color, rounding); });
    };
    const Image bare = walls("stage=painting", "progress=0");
    CHECK(pixels_of(bare, ink::paper) + pixels_of(bare, ink::faint) == 200 * 150);

    const Image placed = walls("stage=building", "progress=0.14");
    CHECK(pixels_of(placed, ink::orange) > 100);
    CHECK(differing(placed, bare) == pixels_of(placed, ink::orange));
    CHECK(pixels_of(walls("stage=painting", "progress=0.43"), ink::orange) == 0);
    CHECK(pixels_of(walls("stage=painting", "progress=0.57"), ink::orange) ==
          pixels_of(placed, ink::orange));
    CHECK(walls("stage=building", "progress=1") == walls("stage=painting", "progress=1"));
}

TEST_CASE("31: by itself, the lesson draws its exhibit's building, with no ground under it") {
    const Image plain = lesson_picture("31", {"--plain", "--size", "200x150"}), shown = picture({});
    const Image grounded = make_image(plain.size(), [&](glm::ivec2 at) {
        const bool is_ground = shown.at(at.x, at.y) == near(glm::vec3(ink::faint), rounding);
        return (is_ground ? shown : plain).at(at.x, at.y);
    });
    CHECK(differing(grounded, shown) < 40);
}

TEST_CASE("31: building and painting can be followed step by step") {
    const Arguments walls{"--size", "480x300", "scene=walls", "splitter=first", "progress=0.3"};
    LessonOnScreen window("31", walls);
    for (const char* key : {"n", "n", "b"}) window.press(key);
    Arguments third_step = walls;
    third_step.emplace_back("progress=0.43");
    CHECK(psnr(window.screenshot(), lesson_picture("31", third_step)) > 50);
}

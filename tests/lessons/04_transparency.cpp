#include <algorithm>

#include "base/random.hpp"
#include "image/blend.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// Red, green, blue and alpha where all the sheets overlap.
glm::vec4 overlap(Arguments arguments) {
    arguments.insert(arguments.begin(), {"--size", "160x160", "order=bgr", "probe=0,0"});
    const glm::vec3 color = middle_pixel(lesson_picture("04", arguments));
    arguments.emplace_back("show_alpha=on");
    return {color, middle_pixel(lesson_picture("04", arguments)).r};
}

Near<glm::vec4> pixel(float r, float g, float b, float a) {
    return near(glm::vec4(r, g, b, a), rounding);
}

}  // namespace

TEST_CASE("04: the chapter is up to date") {
    check_chapter("04");
}

TEST_CASE("04: straight and premultiplied blending give the same layer values") {
    const char* blending = GENERATE("blending=premultiplied", "blending=straight");
    CHECK(overlap({blending}) == pixel(0.4f, 0.2f, 0.1f, 0.875f));
    CHECK(overlap({blending, "order=brg"}) == pixel(0.2f, 0.4f, 0.1f, 0.875f));
    CHECK(overlap({blending, "sheets=1", "whiten=1", "lit_wall=on"}) == pixel(1, 1, 1, 1));
}

TEST_CASE("04: all six orders at once are what the over operator says") {
    const Image picture = lesson_picture("04", {"--size", "480x320", "probe=0,0", "opacity=0.7"});
    std::string order = "BGR";
    for (int pane = 0; pane < 6; ++pane) {
        INFO(order);
        glm::vec4 expected(0);
        for (const char sheet : order) {
            const glm::vec3 color(sheet == 'R', sheet == 'G', sheet == 'B');
            expected = over(premultiply({0.8f * color, 0.7f}), expected);
        }
        CHECK(picture.at(80 + pane % 3 * 160, 240 - pane / 3 * 160) ==
              near(glm::vec3(expected), rounding));
        std::ranges::next_permutation(order);
    }
}

TEST_CASE("04: from behind, the sheets are sorted the other way") {
    CHECK(overlap({"camera.eye=0,8,0"}) == pixel(0.1f, 0.2f, 0.4f, 0.875f));
}

TEST_CASE("04: each mistake gives its own wrong value") {
    CHECK(overlap({"drawing=near_to_far"}) == pixel(0.1f, 0.2f, 0.4f, 0.875f));
    CHECK(overlap({"drawing=depth_test"}) == pixel(0.4f, 0, 0, 0.5f));
    CHECK(overlap({"blending=careless"}) == pixel(0.4f, 0.2f, 0.1f, 0.4375f));
    CHECK(overlap({"blending=twice", "sheets=1", "whiten=1", "lit_wall=on"}).r ==
          near(0.75f, rounding));
}

TEST_CASE("04: the probe reports the pixel that it is on") {
    // Both places show red alone, and so have the same caption. The third is empty.
    const auto caption = [](const char* probe) {
        const Image picture = lesson_picture("04", {"--size", "300x300", "order=bgr", probe});
        return std::vector(picture.begin(), picture.begin() + 300 * 30);
    };
    const auto red = caption("probe=0.5,0.76");
    CHECK((red == caption("probe=0.55,0.77")));
    CHECK((red != caption("probe=0.05,0.77")));
}

TEST_CASE("04: layers may be grouped in any way") {
    Random random(4);
    const auto layer = [&] { return premultiply({random.vector(), random.number()}); };
    for (int i = 0; i < 100; ++i) {
        const glm::vec4 front = layer(), middle = layer(), back = layer();
        CHECK(over(over(front, middle), back) == near(over(front, over(middle, back))));
    }
}

TEST_CASE("04: without its exhibit it draws red over green over blue") {
    const char* blending = GENERATE("blending=premultiplied", "blending=straight");
    CHECK(middle_pixel(lesson_picture("04", {"--plain", "--size", "160x160", blending})) ==
          near(glm::vec3(0.4f, 0.2f, 0.1f), rounding));
}

#include "scene/orbit.hpp"
#include "support/lessons.hpp"
#include "ui/overlay.hpp"
#include "volume/grid.hpp"

using namespace voxlab;

namespace {

const Camera overhead{.eye = {0, 0, 12}, .target = {0, 0, 0}, .up = {0, 1, 0}, .fov = 40};

/// Seen from straight above, the tops of things have their full colours.
Image from_above(Arguments arguments) {
    arguments.insert(arguments.begin(), {"--size", "400x300", "camera.eye=0,0,12",
                                         "camera.target=0,0,0", "camera.up=0,1,0"});
    return lesson_picture("03", arguments);
}

glm::vec3 color_at(const Image& picture, const Camera& camera, glm::vec3 place) {
    const glm::ivec2 pixel = camera.project(place, 4 / 3.0f) * glm::vec2(picture.size());
    return picture.at(pixel.x, pixel.y);
}

/// So many pixels of `picture`, from its bottom row and the column `left`.
Image part(const Image& picture, int left, glm::ivec2 size) {
    return make_image(size, [&](glm::ivec2 pixel) { return picture.at(left + pixel.x, pixel.y); });
}

}  // namespace

TEST_CASE("03: the chapter is up to date") {
    check_chapter("03");
}

TEST_CASE("03: the chapter's point lands where it says") {
    Camera camera{.eye = {0, -5, 0}, .fov = 90};
    CHECK(transform_point(camera.view(), {2, 3, 1}) == near(glm::vec3(2, 1, -8)));
    CHECK(camera.project({2, 3, 1}, 2) * glm::vec2(800, 400) == near(glm::vec2(450, 225), 0.01f));
    camera.height = camera.height_at_target();
    CHECK(camera.project({2, 3, 1}, 2) * glm::vec2(800, 400) == near(glm::vec2(480, 240), 0.01f));
    CHECK(turned(camera, {90, 0}).eye == near(glm::vec3(5, 0, 0)));
}

TEST_CASE("03: each joint carries all that comes after it") {
    // With the upper arm upright and the elbow square, the forearm lies level at a height of 2.5.
    const glm::vec3 forearm = glm::vec3(ink::green) * 0.5f;
    for (const int waist : {0, 90, -135}) {
        INFO("waist " << waist);
        const Image picture =
            from_above({"shoulder=0", "elbow=90", fmt::format("waist={}", waist)});
        const glm::vec2 out(glm::cos(glm::radians<float>(waist)),
                            glm::sin(glm::radians<float>(waist)));
        CHECK(color_at(picture, overhead, {1.1f * out, 2.69f}) == near(forearm, rounding));
        CHECK(color_at(picture, overhead, {-1.1f * out, 2.69f}) != near(forearm, 0.05f));
    }
    const Image level = from_above({"waist=0", "shoulder=90", "elbow=0"});
    CHECK(color_at(level, overhead, {2.9f, 0, 0.69f}) == near(forearm, rounding));
}

TEST_CASE("03: a pillar's top leans outwards in perspective, and not in a parallel projection") {
    Camera parallel = overhead;
    parallel.height = overhead.height_at_target();
    const glm::vec3 top(3, 3, 1.3f);
    const auto grey = near(glm::vec3(ink::grey), rounding);

    const Image leaning = from_above({});
    CHECK(color_at(leaning, overhead, top) == grey);
    CHECK(color_at(leaning, parallel, top) != grey);
    const Image upright = from_above({"projection=parallel"});
    CHECK(color_at(upright, parallel, top) == grey);
    CHECK(color_at(upright, overhead, top) != grey);
}

TEST_CASE("03: without the depth test the floor, which is drawn last, covers the arm") {
    const glm::vec3 on_base(-0.55f, -0.55f, 0.5f);
    CHECK(color_at(from_above({"waist=0"}), overhead, on_base) ==
          near(glm::vec3(ink::blue), rounding));
    CHECK(color_at(from_above({"waist=0", "depth_test=off"}), overhead, on_base).b < 0.5f);
}

TEST_CASE("03: side by side, each projection is what it is alone") {
    const Image both = lesson_picture("03", {"--size", "400x150", "projection=both"});
    const glm::ivec2 below_title(200, 110);
    for (const auto& [left, projection] :
         {std::pair{0, "projection=perspective"}, {200, "projection=parallel"}}) {
        const Image alone = lesson_picture("03", {"--plain", "--size", "200x150", projection});
        CHECK(psnr(part(both, left, below_title), part(alone, 0, below_title)) > 45);
    }
}

TEST_CASE("03: the wrist turns three fingers a third of a turn apart, and the grip spreads them") {
    // On an upright arm, a finger that is spread by 60 degrees shows its inner side from above.
    const auto finger = near(glm::vec3(ink::pink) * 0.5f, rounding);
    const auto hand = [](const char* grip) {
        return from_above({"waist=0", "shoulder=0", "elbow=0", "wrist=70", grip});
    };
    const auto towards = [](const Image& picture, float degrees) {
        const glm::vec2 out(glm::cos(glm::radians(degrees)), glm::sin(glm::radians(degrees)));
        return color_at(picture, overhead, {0.37f * out, 4.26f});
    };
    const Image spread = hand("grip=60"), closed = hand("grip=5");
    for (const float degrees : {70.0f, 190.0f, 310.0f}) {
        CHECK(towards(spread, degrees) == finger);
        CHECK(towards(spread, degrees + 60) != finger);
        CHECK(towards(closed, degrees) != finger);
    }
}

TEST_CASE("03: with a narrower angle of view, the base ends where that camera says") {
    Camera narrow = overhead;
    narrow.fov = 20;
    const Image picture = from_above({"waist=0", "camera.fov=20"});
    const auto blue = near(glm::vec3(ink::blue), rounding);
    CHECK(color_at(picture, narrow, {-0.66f, -0.66f, 0.5f}) == blue);
    CHECK(color_at(picture, narrow, {-0.74f, -0.66f, 0.5f}) != blue);
}

#include <fmt/core.h>

#include <algorithm>

#include "props/building.hpp"
#include "support/screen.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

namespace {

Image picture(Arguments arguments, const char* one_more = "culling=portals") {
    arguments.insert(arguments.begin(), {"--size", "200x150", "map=off", one_more});
    return lesson_picture("32", arguments);
}

auto holes(const Image& image) {
    return std::ranges::count_if(
        image, [](glm::vec3 pixel) { return pixel == near(glm::vec3(ink::paper), rounding); });
}

Image crop(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(size,
                      [&](glm::ivec2 at) { return image.at(corner.x + at.x, corner.y + at.y); });
}

}  // namespace

TEST_CASE("32: the chapter is up to date") {
    check_chapter("32");
}

TEST_CASE("32: culling leaves OpenGL's picture as it was") {
    const Arguments view = GENERATE(Arguments{}, Arguments{"tour=0.2"}, Arguments{"tour=0.625"},
                                    Arguments{"place=10,6", "heading=150", "fov=100"});
    const Image whole = picture(view, "culling=none");
    CHECK(holes(whole) == 0);
    CHECK(psnr(picture(view), whole) == 100);
    if (view.empty()) CHECK(psnr(picture(view, "culling=frustum"), whole) == 100);
}

TEST_CASE("32: an eye in a doorway loses a room unless it is minded") {
    const Arguments doorway{"place=10,6", "heading=90"};
    CHECK(holes(picture(doorway)) == 0);
    CHECK(holes(picture(doorway, "doorways=off")) == 200 * 150 / 2);
}

TEST_CASE("32: a place in a wall or out of doors is moved to the nearest free one") {
    CHECK(psnr(picture({"place=0,15"}), picture({"place=0.5,11.5"})) == 100);
}

TEST_CASE("32: the map dims the rooms that each way of culling leaves out") {
    const auto with = [](const char* culling) {
        return lesson_picture("32", {"--size", "400x180", culling});
    };
    // The map has about ten pixels to the metre.
    const auto room = [](const Image& image, glm::vec2 middle) {
        const glm::ivec2 pixel = glm::vec2(320, 89) + 10.1f * (middle - Building::extent / 2.0f);
        return glm::length(mean_color(crop(image, pixel - 10, {20, 20})));
    };
    const Image none = with("culling=none"), frustum = with("culling=frustum");
    const Image portals = with("culling=portals");
    const glm::vec2 behind(2.5f, 2), ahead_but_hidden(8.5f, 10);
    CHECK(room(frustum, behind) == near(room(none, behind) * 0.25f / 0.7f, 0.02f));
    CHECK(room(portals, behind) == room(frustum, behind));
    CHECK(room(portals, ahead_but_hidden) < 0.5f * room(none, ahead_but_hidden));
    CHECK(room(portals, ahead_but_hidden) < 0.5f * room(frustum, ahead_but_hidden));

    const Image plain = lesson_picture("32", {"--plain", "--size", "240x180"});
    CHECK(psnr(crop(portals, {0, 0}, {240, 180}), plain) > 50);
}

TEST_CASE("32: a narrow view is the middle of a wide one") {
    // The tangents of the half angles are 1 and 1/2.
    const Image wide = lesson_picture("32", {"--size", "400x300", "map=off", "fov=90"});
    CHECK(psnr(picture({"fov=53.1301"}), crop(wide, {100, 75}, {200, 150})) > 40);
}

TEST_CASE("32: the tour puts the eye on its path, looking along it") {
    const glm::vec2 place = place_on_tour(0.5f), ahead = place_on_tour(0.56f) - place;
    const Image there =
        picture({fmt::format("place={},{}", place.x, place.y),
                 fmt::format("heading={}", glm::degrees(glm::atan(ahead.y, ahead.x)))});
    CHECK(psnr(picture({"tour=0.5"}), there) > 50);
}

TEST_CASE("32: Space starts the tour") {
    LessonOnScreen window("32", {"--size", "200x150", "map=off"});
    const Image start = window.screenshot();
    window.press("space");
    CHECK(eventually([&] { return psnr(window.screenshot(), start) < 25; }));
}

TEST_CASE("32: keys walk as far as a wall, and a drag on the map moves the eye") {
    const Arguments start{"--size", "500x300", "place=7,1", "heading=-95"};
    const auto expected = [&](const char* place) {
        Arguments arguments = start;
        arguments.insert(arguments.end(), {place, "heading=-90"});
        return lesson_picture("32", arguments);
    };
    LessonOnScreen window("32", start);
    for (const char* key : {"j", "j", "l", "i", "i", "i", "i", "k"}) window.press(key);
    CHECK(psnr(window.screenshot(), expected("place=7,0.7")) > 40);

    window.drag({400, 150}, {498, 5});  // Past the building's north-east corner.
    CHECK(psnr(window.screenshot(), expected("place=14.5,11.5")) > 40);
}

#include <algorithm>

#include "support/lessons.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

namespace {

Image picture(const std::string& view, Arguments arguments) {
    arguments.insert(arguments.end(), {"--size", "200x160", "view=" + view});
    return lesson_picture("29", arguments);
}

auto differing(const Image& first, const Image& second) {
    return std::ranges::count_if(difference(first, second),
                                 [](glm::vec3 off) { return glm::length(off) > 0.02f; });
}

auto pixels_of(const Image& image, glm::vec3 color) {
    return std::ranges::count_if(image,
                                 [&](glm::vec3 pixel) { return pixel == near(color, rounding); });
}

}  // namespace

TEST_CASE("29: the chapter is up to date") {
    check_chapter("29");
}

TEST_CASE("29: our z-buffer draws what OpenGL's does") {
    const Arguments arguments = GENERATE(
        Arguments{"scene=cycle"}, Arguments{"scene=crossing"}, Arguments{"scene=posters"},
        Arguments{"scene=town", "near=5", "--zoom", "1.5"}, Arguments{"scene=posters", "bits=10"},
        Arguments{"scene=crossing", "test=greater", "cleared_to=0"},
        Arguments{"scene=crossing", "test=equal", "bits=6", "cleared_to=0.875"},
        Arguments{"scene=crossing", "test=not_equal", "bits=6"},
        Arguments{"scene=crossing", "test=less_equal", "bits=6"},
        Arguments{"scene=crossing", "test=greater_equal", "bits=6", "cleared_to=0"},
        Arguments{"scene=town", "test=always"});
    INFO(arguments.back());
    const Image ours = picture("software", arguments);
    CHECK(pixels_of(ours, ink::paper) < 31'000);
    // A driver rounds corners to a fraction of a pixel, which moves a few pixels on the edges.
    CHECK(differing(ours, picture("opengl", arguments)) < 40);
}

TEST_CASE("29: the painter's algorithm fails on the cycle and the crossing") {
    const char* scene = GENERATE("scene=cycle", "scene=crossing");
    const Image painted = picture("painter", {scene});
    CHECK(differing(painted, picture("opengl", {scene})) > 200);
    CHECK(differing(painted, picture("software", {scene, "test=always", "order=far_to_near"})) ==
          0);
}

TEST_CASE("29: nothing passes a test of never, or of greater than a cleared 1") {
    const char* view = GENERATE("software", "opengl");
    CHECK(pixels_of(picture(view, {"test=never"}), ink::paper) == 200 * 160);
    CHECK(pixels_of(picture(view, {"test=greater"}), ink::paper) == 200 * 160);
}

TEST_CASE("29: moving the near plane out cures z-fighting") {
    const Image right = picture("software", {"scene=posters"});
    CHECK(differing(picture("software", {"scene=posters", "bits=16", "near=0.1"}), right) > 300);
    CHECK(differing(picture("software", {"scene=posters", "bits=16", "near=1"}), right) == 0);
}

TEST_CASE("29: the order changes the overdraw, and not the picture") {
    const Arguments worst{"scene=town", "order=far_to_near"},
        best{"scene=town", "order=near_to_far"};
    CHECK(differing(picture("software", worst), picture("software", best)) < 5);
    const glm::vec3 once(0.16f, 0.25f, 0.55f);
    CHECK(pixels_of(picture("overdraw", best), once) > 4000);
    CHECK(pixels_of(picture("overdraw", worst), once) < 200);
}

TEST_CASE("29: the depth picture is brightest for the nearest poster") {
    const Image depths = picture("depth", {"scene=posters"});
    CHECK(depths.at(45, 55).r > 0.85f);
    CHECK(depths.at(150, 110).r < 0.5f);
    CHECK(depths.at(150, 110).r > 0.19f);
}

TEST_CASE("29: by itself, the lesson draws each method as its exhibit does") {
    const std::string method = GENERATE("painter", "opengl", "software");
    CHECK(lesson_picture("29", {"--plain", "--size", "200x160", "method=" + method}) ==
          picture(method, {}));
}

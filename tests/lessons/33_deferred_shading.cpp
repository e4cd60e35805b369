#include "base/random.hpp"
#include "base/text.hpp"
#include "props/lights.hpp"
#include "support/lessons.hpp"
#include "support/screen.hpp"

using namespace voxlab;

namespace {

Image hall_picture(Arguments arguments) {
    arguments.insert(arguments.end(), {"--size", "97x61"});
    return lesson_picture("33", arguments);
}

std::string place(const char* setting, glm::vec3 at) {
    return fmt::format("{}={},{},{}", setting, at.x, at.y, at.z);
}

float forward_against_deferred(Arguments arguments) {
    const Image deferred = hall_picture(arguments);
    arguments.emplace_back("view=forward");
    return psnr(deferred, hall_picture(arguments));
}

}  // namespace

TEST_CASE("33: the chapter is up to date") {
    check_chapter("33");
}

TEST_CASE("33: deferred equals forward shading with 10, 100 and 1,000 lights") {
    for (const char* lights : {"lights=10", "lights=100", "lights=1000"}) {
        CHECK(forward_against_deferred({lights, "time=3"}) > 50);
    }
}

TEST_CASE("33: they are equal from anywhere, even from inside a light") {
    const int seed = GENERATE(range(0, 4));
    Random random(seed);
    const glm::vec3 eye = seed % 2 == 0
                              ? hall_light(3 + seed / 2, 0).position + 0.1f
                              : random.direction() * glm::vec3(20, 20, 3) + glm::vec3(0, 0, 4);
    INFO("seed " << seed);
    CHECK(forward_against_deferred({"lights=60", "reach=3", place("camera.eye", eye),
                                    seed == 3 ? "camera.height=14" : "camera.fov=80"}) > 50);
}

TEST_CASE("33: the floor under one light is as bright as the formula says") {
    // Of the first four lights only the last is near the floor. The camera looks at its foot.
    const PointLight light = hall_light(3, 0);
    const glm::vec3 foot(glm::vec2(light.position), 0);
    const auto floor_with = [&](const char* setting) {
        return middle_pixel(
            hall_picture({"lights=4", "reach=1", "bulbs=off", setting, place("camera.target", foot),
                          place("camera.eye", foot + glm::vec3(0, -0.3f, 0.1f))}));
    };
    const float nearness = 1 - light.position.z * light.position.z;
    const glm::vec3 arriving = glm::vec3(0.11f, 0.11f, 0.15f) + light.color * nearness * nearness;
    CHECK(floor_with("view=deferred") == near(floor_with("view=color") * arriving, 3 * rounding));
    CHECK(floor_with("view=visits").b == near(1 / 255.0f, rounding));
}

TEST_CASE("33: a larger extent changes nothing, and a smaller one cuts light off") {
    const Image exact = hall_picture({});
    CHECK(psnr(hall_picture({"extent=1.5"}), exact) > 70);
    CHECK(mean_color(hall_picture({"extent=0.5"})).r < mean_color(exact).r - 0.02f);
}

TEST_CASE("33: a pixel is visited by about a dozen of the thousand lights") {
    CHECK(255 * mean_color(hall_picture({"view=visits"})).b == near(12.0f, 2));
}

TEST_CASE("33: glass is what deferred shading cannot do") {
    CHECK(forward_against_deferred({"glass=on", "lights=300"}) < 35);
}

TEST_CASE("33: the race prints both times for each count, and leaves the picture alone") {
    const TemporaryFolder folder;
    const ProgramResult result = run_program(lesson_command(
        "33", {"race=on", "--size", "40x30", "--screenshot", (folder / "race.png").string()}));
    std::vector<int> counts;
    for (const std::string& line : split(result.output, "\n")) {
        const std::vector<std::string> words = split(line);
        if (words.size() != 8 || words[2] != "forward" || words[5] != "deferred") continue;
        counts.push_back(parse_number<int>(words[0]));
        CHECK(parse_number<float>(words[3]) + parse_number<float>(words[6]) >= 0);
    }
    CHECK(counts == std::vector{10, 100, 1000});
    CHECK(hall_picture({"race=on"}) == hall_picture({}));
}

TEST_CASE("33: the lights move only while time runs, and the space bar starts it") {
    LessonOnScreen window("33", {"--size", "160x120", "lights=100", "moving=off"});
    const Image paused = window.screenshot();
    CHECK(window.screenshot() == paused);
    window.press("space");
    CHECK(eventually([&] { return psnr(window.screenshot(), paused) < 40; }));
    CHECK(hall_picture({"moving=on"}) == hall_picture({"moving=off"}));
}

TEST_CASE("33: each setting changes the picture") {
    check_each_changes_the_picture(
        "33", {"--size", "120x80", "lights=100"},
        {"view=position", "view=normal", "view=color", "view=gloss", "view=buffers", "view=both",
         "lights=50", "reach=2", "time=1", "bulbs=off"});
}

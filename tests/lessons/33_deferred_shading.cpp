#include <algorithm>

#include "base/random.hpp"
#include "base/text.hpp"
#include "props/hall.hpp"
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

Image crop(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(size,
                      [&](glm::ivec2 at) { return image.at(corner.x + at.x, corner.y + at.y); });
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

TEST_CASE("33: the G-buffer holds the floor's position and normal in view space, and its paint") {
    // The floor is 5 away, and its normal is 3/5 towards the eye and 4/5 up the picture.
    const auto stored = [](const char* view) {
        return middle_pixel(
            hall_picture({view, "camera.target=0.3,0.3,0", "camera.eye=0.3,-3.7,3"}));
    };
    CHECK(stored("view=position") == near(glm::vec3(0.5f, 0.4f, 5 / 28.0f), 2 * rounding));
    CHECK(stored("view=normal") == near(glm::vec3(0.5f, 0.9f, 0.8f), 2 * rounding));

    const glm::vec4 paint(stored("view=color"), stored("view=gloss").g);
    const Model model = hall::model();
    bool is_the_floors = false;
    for (std::size_t i = 0; i < model.paints.size(); ++i) {
        is_the_floors |= model.positions[i].z == 0 && model.normals[i].z > 0.99f &&
                         model.paints[i] == near(paint, 2 * rounding);
    }
    CHECK(is_the_floors);
}

TEST_CASE("33: each pane is the picture of its own view, below the title") {
    const auto lower = [](const Image& image, int column, int row) {
        return crop(image, {97 * column + 4, 61 * row + 4}, {89, 18});
    };
    const auto alone = [&](const char* view) {
        return lower(hall_picture({"lights=100", "glass=on", view}), 0, 0);
    };
    const Image six =
        lesson_picture("33", {"--size", "291x122", "lights=100", "glass=on", "view=buffers"});
    for (int i = 0; const char* view : {"view=position", "view=normal", "view=color", "view=gloss",
                                        "view=visits", "view=deferred"}) {
        INFO(view);
        CHECK(psnr(lower(six, i % 3, 1 - i / 3), alone(view)) > 50);
        ++i;
    }
    const Image two =
        lesson_picture("33", {"--size", "194x61", "lights=100", "glass=on", "view=both"});
    CHECK(psnr(lower(two, 0, 0), alone("view=forward")) > 50);
    CHECK(psnr(lower(two, 1, 0), alone("view=deferred")) > 50);
}

TEST_CASE("33: more lights, or a longer reach, brighten the hall and darken no pixel") {
    const Image dim = hall_picture({"lights=50", "bulbs=off"});
    for (const Arguments& more :
         {Arguments{"lights=100", "bulbs=off"}, Arguments{"lights=50", "reach=2", "bulbs=off"}}) {
        const Image bright = hall_picture(more);
        CHECK(mean_color(bright).g > mean_color(dim).g + 0.002f);
        CHECK(std::ranges::equal(bright, dim, [](glm::vec3 one, glm::vec3 other) {
            return glm::max(one, other) == one;
        }));
    }
}

TEST_CASE("33: a bulb is where its light is at that time") {
    const PointLight light = hall_light(6, 1);  // It hangs freely under the vault.
    const auto seen = [&](const char* time, const char* bulbs) {
        return middle_pixel(
            hall_picture({"lights=7", time, bulbs, place("camera.target", light.position),
                          place("camera.eye", light.position + glm::vec3(0, -0.1f, -0.1f))}));
    };
    const glm::vec3 bulb = glm::min(0.55f + light.color, 1.0f);
    CHECK(seen("time=1", "bulbs=on") == near(bulb, rounding));
    CHECK(glm::distance(seen("time=1", "bulbs=off"), bulb) > 0.2f);
    CHECK(seen("time=0", "bulbs=on") == seen("time=0", "bulbs=off"));
}

TEST_CASE("33: by itself, the lesson draws its exhibit's picture without the bulbs") {
    CHECK(hall_picture({"--plain"}) == hall_picture({"bulbs=off"}));
}

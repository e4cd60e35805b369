#include "props/skyline.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

Image city(Arguments arguments, const Arguments& more = {}) {
    arguments.insert(arguments.end(), more.begin(), more.end());
    arguments.insert(arguments.end(), {"--size", "131x77"});
    return lesson_picture("35", arguments);
}

/// From the usual eye, through a long lens.
Arguments looking_at(glm::vec3 target, float fov) {
    return {fmt::format("camera.target={},{},{}", target.x, target.y, target.z),
            fmt::format("camera.fov={}", fov), "spread=3"};
}

}  // namespace

TEST_CASE("35: the chapter is up to date") {
    check_chapter("35");
}

TEST_CASE("35: bloom leaves a scene under the threshold unchanged") {
    // The lamps are the brightest things, at 7.
    const Image dim = city({"view=scene", "exposure=0.14"});
    CHECK(city({"effect=bloom", "exposure=0.14"}) == dim);
    CHECK(city({"effect=bloom", "exposure=0.14", "threshold=0.2"}) != dim);
}

TEST_CASE("35: bloom selects what is over the threshold, in its own hue") {
    // The moon is (2, 2, 1.8) and fills the picture, so the blur changes nothing.
    const Arguments moon = looking_at(skyline::moon_center, 0.5f);
    const Image halo = city(moon, {"effect=bloom", "view=halo", "threshold=1.5", "strength=1"});
    CHECK(mean_color(halo) == near(glm::vec3(0.5f, 0.5f, 0.45f), 2 * rounding));
}

TEST_CASE("35: the moon is bright but not marked, so it has bloom and no glow") {
    const Arguments moon = looking_at(skyline::moon_center, 6);
    const Image plain = city(moon, {"view=scene"});
    CHECK(middle_pixel(plain) == glm::vec3(1));
    CHECK(city(moon, {"effect=glow"}) == plain);
    CHECK(mean_color(city(moon, {"effect=bloom"})).r > mean_color(plain).r + 0.03f);
}

TEST_CASE("35: neon glows even when it is far too dim to bloom") {
    const Image dim = city({"view=scene", "exposure=0.1"});
    CHECK(psnr(city({"effect=glow", "exposure=0.1"}), dim) < 50);
}

TEST_CASE("35: hidden neon does not shine through, unless it is drawn by itself") {
    const Arguments wall = looking_at(skyline::hidden_neon, 1.5f);
    const Image plain = city(wall, {"view=scene"});
    CHECK(city(wall, {"effect=glow"}) == plain);
    CHECK(mean_color(city(wall, {"effect=glow", "neon_alone=on"})).b > mean_color(plain).b + 0.05f);
}

TEST_CASE("35: the halo holds the light that was selected, whatever the buffer's size") {
    // Dim, so that nothing is clamped when the picture is saved.
    const auto light = [](const Arguments& more) {
        Arguments all{"--size",      "128x80",        "effect=bloom",
                      "threshold=0", "exposure=0.14", "strength=1"};
        all.insert(all.end(), more.begin(), more.end());
        return mean_color(lesson_picture("35", all));
    };
    const glm::vec3 scene = light({"view=scene"});
    for (const char* shrink : {"shrink=1", "shrink=4", "shrink=8"}) {
        INFO(shrink);
        CHECK(light({"view=halo", "spread=3", shrink}) == near(scene, 0.03f * scene.b));
    }
}

TEST_CASE("35: each setting changes the picture") {
    check_each_changes_the_picture(
        "35", {"--size", "200x120"},
        {"view=selected", "view=stages", "view=compare", "effect=bloom", "effect=glow",
         "strength=3", "spread=2", "haze=0", "shrink=12"});
}

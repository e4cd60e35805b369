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

Image crop(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(size,
                      [&](glm::ivec2 at) { return image.at(corner.x + at.x, corner.y + at.y); });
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

TEST_CASE("35: with no threshold, a selected block is the mean of the scene's pixels in it") {
    const Arguments dim{"exposure=0.14", "effect=bloom", "threshold=0", "strength=1", "shrink=12"};
    const Image scene = city(dim, {"view=scene"}), blocks = city(dim, {"view=selected"});
    for (int y = 0; y + 12 <= 77; y += 12) {
        for (int x = 0; x + 12 <= 131; x += 12) {
            const glm::vec3 mean = mean_color(crop(scene, {x, y}, {12, 12}));
            CHECK(blocks.at(x, y) == near(mean, 2 * rounding));
            CHECK(blocks.at(x + 11, y + 11) == blocks.at(x, y));
        }
    }
}

TEST_CASE("35: the halo of both effects is the sum of theirs, in proportion to the strength") {
    const char* neon = GENERATE("neon_alone=off", "neon_alone=on");
    const auto halo = [&](const char* effect, const char* strength) {
        return city({"view=halo", "exposure=0.3", "threshold=0.2", neon, effect, strength});
    };
    const Image bloom = halo("effect=bloom", "strength=3"),
                glow = halo("effect=glow", "strength=3");
    const Image third = make_image(bloom.size(), [&](glm::ivec2 at) {
        return (bloom.at(at.x, at.y) + glow.at(at.x, at.y)) / 3.0f;
    });
    CHECK(mean_color(bloom).r > 0.005f);
    CHECK(mean_color(glow).r > 0.005f);
    CHECK(psnr(halo("effect=both", "strength=1"), third) > 52);
}

TEST_CASE(
    "35: the haze is the narrow halo blurred again, to the square root of 17 times its width") {
    const auto halo = [](const char* spread, const char* haze) {
        return city({"view=halo", "strength=0.5", "shrink=1", spread, haze});
    };
    const Image wide = halo("spread=0.7", "haze=1");
    CHECK(psnr(wide, halo("spread=2.886", "haze=0")) > 52);
    CHECK(psnr(wide, halo("spread=0.7", "haze=0")) < 40);
}

TEST_CASE("35: each pane is the picture of its own settings, apart from its label") {
    const Image stages = lesson_picture("35", {"--size", "262x154", "view=stages"});
    for (int i = 0; const char* view : {"view=scene", "view=selected", "view=halo", "--plain"}) {
        INFO(view);
        const Image pane = crop(stages, {131 * (i % 2), 77 * (1 - i / 2) + 37}, {131, 40});
        CHECK(psnr(pane, crop(city({view}), {0, 37}, {131, 40})) > 55);
        ++i;
    }
    const Image compare = lesson_picture("35", {"--size", "262x77", "view=compare"});
    for (int i = 0; const char* effect : {"effect=bloom", "effect=glow"}) {
        CHECK(psnr(crop(compare, {131 * i++, 0}, {131, 40}),
                   crop(city({effect}), {0, 0}, {131, 40})) > 55);
    }
}

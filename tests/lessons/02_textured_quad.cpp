#include "support/lessons.hpp"

using namespace voxlab;

namespace {

const glm::vec3 dark = glm::vec3(30, 70, 130) / 255.0f;
const glm::vec3 light = glm::vec3(60, 120, 190) / 255.0f;

/// In a picture of 200x200, the quad runs from pixel 20 to pixel 180.
Image quad(Arguments arguments) {
    arguments.insert(arguments.end(), {"--size", "200x200", "texels=10,10"});
    return lesson_picture("02", arguments);
}

}  // namespace

TEST_CASE("02: the chapter is up to date") {
    check_chapter("02");
}

TEST_CASE("02: nearest shows whole texels, and linear blends by distance from their centres") {
    // Texels 8 and 9 of the top row have their centres at x = 156 and 172.
    const Image nearest = quad({"filter=nearest"});
    CHECK(nearest.at(163, 172) == near(light, rounding));
    CHECK(nearest.at(164, 172) == near(dark, rounding));

    const float across = (159.5f - 156) / 16;
    CHECK(quad({"filter=linear"}).at(159, 178) ==
          near(glm::mix(light, dark, across), 2 * rounding));
}

TEST_CASE("02: each wrap mode reads the texel that it should beyond the edge") {
    // With a margin of 0.5 a texel is 8 pixels, and the texture's left edge is at x = 60.
    // Its top row has a light texel first, and then alternates: texel 9 is dark.
    const auto beyond = [](const char* wrap) {
        const Image picture = quad({"filter=nearest", "margin=0.5", wrap});
        return std::array{picture.at(56, 136), picture.at(48, 136)};
    };
    CHECK(beyond("wrap=clamp") == std::array{light, light});
    CHECK(beyond("wrap=repeat") == std::array{dark, light});
    CHECK(beyond("wrap=mirror") == std::array{light, dark});
}

TEST_CASE("02: expecting padded rows spoils only widths whose rows are no multiple of four bytes") {
    for (const auto& [texels, spoiled] :
         {std::pair{"texels=11,13", true}, {"texels=12,13", false}}) {
        const Image padded = lesson_picture("02", {texels, "padded_rows=on"});
        CHECK((psnr(padded, lesson_picture("02", {texels})) < 30) == spoiled);
    }
}

TEST_CASE("02: without its exhibit it draws the same quad") {
    CHECK(quad({"--plain", "filter=nearest"}).at(163, 172) == near(light, rounding));
    CHECK(quad({"--plain", "filter=nearest"}).at(164, 172) == near(dark, rounding));
}

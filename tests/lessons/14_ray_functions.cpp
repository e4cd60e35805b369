#include <numbers>

#include "support/panes.hpp"
#include "support/screen.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

TEST_CASE("14: the chapter is up to date") {
    check_chapter("14");
}

TEST_CASE("14: each function of a Gaussian blob has its closed form") {
    // The values are 200 exp(-r² / 36) round (2, 3, -1), in a box of 30.5 × 45 × 30.5.
    const glm::vec3 center(2, 3, -1);
    const Grid grid = centered_grid({61, 90, 61}, glm::vec3(0.5f));
    const auto bell = [](float r) { return 200 * std::exp(-r * r / 36); };
    const SceneFile file(
        make_volume(grid,
                    [&](glm::ivec3 v) { return bell(glm::distance(grid.to_world(v), center)); }),
        {R"("size": [12, 12], "step": 0.25, "threshold": 60, "background": [0, 0, 1])",
         R"("camera": {"eye": [0, 50, 0], "target": [0, 0, 0], "height": 24})"});
    const Image maximum = lesson_picture("14", {file.path(), "mode=mip", "window=0,200"});
    const Image average = lesson_picture("14", {file.path(), "mode=average", "window=0,50"});
    const Image distance = lesson_picture("14", {file.path(), "mode=distance"});

    const float radius = glm::length(glm::vec3(30.5f, 45, 30.5f)) / 2;
    for (int y = 0; y < 12; ++y) {
        for (int x = 0; x < 12; ++x) {
            INFO("pixel " << x << ", " << y);
            // Seen from +y, the world's x runs to the left. The ray passes the centre by `miss`.
            const float miss =
                glm::distance(glm::vec2(11 - 2 * x, 2 * y - 11), {center.x, center.z});
            const float peak = bell(miss),
                        integral = peak * 6 * std::sqrt(std::numbers::pi_v<float>);
            CHECK(maximum.at(x, y).r == near(peak / 200, 0.01f));
            CHECK(average.at(x, y).r == near(integral / 45 / 50, 0.01f));
            if (peak < 60) CHECK(distance.at(x, y) == glm::vec3(0, 0, 1));
            if (peak < 65) continue;  // A ray that grazes the surface finds it less exactly.
            const float t = 50 - center.y - 6 * std::sqrt(std::log(peak / 60));
            CHECK(distance.at(x, y).r == near(1 - (t - (50 - radius)) / (2 * radius), 0.005f));
        }
    }
}

TEST_CASE("14: each function agrees with the reference") {
    const std::string keys =
        GENERATE(R"("mode": "mip", "window": [20, 200])", R"("mode": "average", "window": [0, 60])",
                 R"("mode": "distance", "threshold": 60, "background": [0, 0, 0.2])");
    INFO(keys);
    CHECK(agreement_with_reference("14", SceneFile(lopsided_volume(), {lopsided_view, keys})) > 50);
}

TEST_CASE("14: a ray worked by hand") {
    // From the eye at y = 8, steps of 2 sample y = 1.5, -0.5 and, for half a segment, -2.
    const std::vector<float> values{1200, 40, 900, 50, -1000};
    const SceneFile file({centered_grid({1, 5, 1}, glm::vec3(1)), values},
                         {R"("size": [1, 1], "step": 2, "window": [0, 2000], "threshold": 400)",
                          R"("camera": {"eye": [0, 8, 0]})"});
    const auto grey = [&](const char* mode) {
        return middle_pixel(lesson_picture("14", {file.path(), mode})).r;
    };
    CHECK(grey("mode=mip") == near(0.6f, rounding));
    const float radius = std::sqrt(27.0f) / 2;
    CHECK(grey("mode=distance") == near(1 - (8.5f - (8 - radius)) / (2 * radius), rounding));
    const Image average = lesson_picture("14", {file.path(), "mode=average", "window=0,400"});
    CHECK(middle_pixel(average).r == near((2 * -475 + 2 * 470 + 1200) / 5.0f / 400, rounding));
}

TEST_CASE("14: a volume of negative values has a maximum, and a miss is the background") {
    const SceneFile file(uniform_volume({5, 3, 2}, -500),
                         {R"("size": [9, 9], "window": [-700, 300], "background": [0, 0, 1])"});
    const Image mip = lesson_picture("14", {file.path()});
    CHECK(middle_pixel(mip) == near(glm::vec3(0.2f), rounding));
    CHECK(mip.at(0, 0) == glm::vec3(0, 0, 1));
}

TEST_CASE("14: side by side, the window belongs to the mode alone") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto three = [&](Arguments arguments) {
        arguments.insert(arguments.end(), {file.path(), "view=three", "--size", "300x100"});
        return lesson_picture("14", arguments);
    };
    CHECK(three({"mode=average", "window=0,20"}) == three({"average_window=0,20"}));
    CHECK(three({"window=0,20"}) == three({"mip_window=0,20"}));
}

TEST_CASE("14: each pane has its own function and setting, and shows the probe") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto whole = pictures_of("14", file, "450x250"), one = pictures_of("14", file, "150x150");
    const auto probed = [&](const char* probe, const char* pinned) {
        return whole(
            {"view=ray", probe, pinned, "mip_window=0,90", "average_window=0,20", "threshold=30"});
    };
    const Image aside = probed("probe=0.5,0.08", "pinned=off"),
                pinned = probed("probe=0.41,0.41", "pinned=on");
    const Image loose = probed("probe=0.41,0.41", "pinned=off");
    const Image singles[] = {one({"mode=mip", "window=0,90"}), one({"mode=average", "window=0,20"}),
                             one({"mode=distance", "threshold=30"})};
    const glm::vec4 inks[] = {ink::orange, ink::blue, ink::green};
    for (int i = 0; i < 3; ++i) {
        const glm::ivec2 corner(150 * i, 100), below_title(150, 110);
        CHECK(pane_agreement(aside, corner, singles[i]) > 60);
        const glm::vec2 ring = middle_of_difference(cut_out(loose, corner, below_title),
                                                    cut_out(singles[i], {0, 0}, below_title));
        CHECK(glm::distance(ring * glm::vec2(below_title), glm::vec2(61.5f)) < 1.5f);
        CHECK(is_inked(pinned.at(corner.x + 61, corner.y + 61), inks[i]));
        CHECK(loose.at(corner.x + 61, corner.y + 61) == singles[i].at(61, 61));
    }
}

TEST_CASE("14: in a window the probe follows the mouse over any pane, until it is pinned") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto probed_at = [&](const char* probe, const char* pinned) {
        return lesson_picture("14", {file.path(), "view=ray", "--size", "600x500", probe, pinned});
    };
    LessonOnScreen window("14", {file.path(), "view=ray", "--size", "600x500"});

    // Each pane is 200 by 300 pixels.
    window.click({289, 136});
    CHECK(psnr(window.screenshot(), probed_at("probe=0.4475,0.545", "pinned=off")) > 50);
    window.press("space");
    window.click({520, 200});
    CHECK(psnr(window.screenshot(), probed_at("probe=0.4475,0.545", "pinned=on")) > 50);
}

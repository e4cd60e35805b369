#include "support/panes.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

TEST_CASE("15: the chapter is up to date") {
    check_chapter("15");
}

TEST_CASE("15: both orders agree with the reference") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer,
                                             R"("step": 0.7, "background": [0.2, 0.3, 0.4])"});
    CHECK(agreement_with_reference("15", file, {"order=front_to_back"}) > 50);
    CHECK(agreement_with_reference("15", file, {"order=back_to_front"}) > 50);
}

TEST_CASE("15: three layers give the chapter's numbers, and only front to back can stop early") {
    const SceneFile file(
        make_volume(centered_grid({1, 3, 1}, glm::vec3(1)), [](glm::ivec3 v) { return v.y; }),
        {R"("size": [1, 1], "step": 1)",
         R"("transfer": [[0, 0, 0, 0.8, 0.5], [1, 0, 0.8, 0, 0.5], [2, 0.8, 0, 0, 0.5]])"});
    const auto pixel = [&](const char* order, const char* limit) {
        return middle_pixel(lesson_picture("15", {file.path(), order, limit}));
    };
    const glm::vec3 all(0.4f, 0.2f, 0.1f), two(0.4f, 0.2f, 0);
    CHECK(pixel("order=front_to_back", "opaque_enough=1") == near(all, rounding));
    CHECK(pixel("order=front_to_back", "opaque_enough=0.7") == near(two, rounding));
    CHECK(pixel("order=back_to_front", "opaque_enough=0.7") == near(all, rounding));
}

TEST_CASE("15: a slab has one opacity at any step only if it is corrected") {
    const SceneFile file(uniform_volume({7, 100, 5}, 1),
                         {R"("transfer": [[0, 1, 1, 1, 0.01]], "size": [1, 1])"});
    const auto grey = [&](Arguments arguments) {
        arguments.push_back(file.path());
        return middle_pixel(lesson_picture("15", arguments)).r;
    };
    for (const char* step : {"step=1", "step=0.25", "step=7.3"}) {
        CHECK(grey({step}) == near(0.634f, rounding));
    }
    CHECK(grey({"camera.eye=0,0,0", "camera.target=0,-9,0"}) == near(0.395f, rounding));
    CHECK(grey({"step=0.5", "corrected=off"}) == near(0.866f, rounding));
    CHECK(grey({"step=0.25", "corrected=off"}) == near(0.982f, rounding));
}

TEST_CASE("15: the error against the wedge's integral falls with the square of the step") {
    const SceneFile file(
        make_volume(Grid{{1, 34, 1}}, [](glm::ivec3 v) { return v.y; }),
        {R"("size": [1, 1], "camera": {"eye": [0, 0, 0], "target": [0, 9, 0]})",
         R"("transfer": [[0, 0, 0, 0, 0.1], [32, 1, 1, 1, 0.1], [32, 0, 0, 0, 0]])"});
    for (const float step : {8.0f, 4.0f, 0.5f}) {
        const Image sum = lesson_picture("15", {file.path(), fmt::format("step={}", step)});
        CHECK(middle_pixel(sum).r - 0.2521f == near(0.000265f * step * step, rounding));
    }
}

TEST_CASE("15: the view of a ray marks it in the picture, and plots what it gathers") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("background": [1, 1, 1])"});
    const auto whole = pictures_of("15", file, "500x240"), one = pictures_of("15", file, "240x240");
    const Image hitting = whole({"view=ray", "probe=0.4,0.45", "opaque_enough=0.5"});
    const glm::vec2 ring =
        middle_of_difference(cut_out(hitting, {0, 0}, {240, 240}), one({"opaque_enough=0.5"}));
    CHECK(glm::distance(ring, {0.4f, 0.45f}) < 0.01f);

    // A ray that misses the box has no green curve of gathered opacity.
    const auto green = [](const Image& image) {
        return count_inked(cut_out(image, {240, 0}, {260, 240}), ink::green);
    };
    CHECK(green(hitting) > green(whole({"view=ray", "probe=0,0"})) + 100);
}

TEST_CASE("15: side by side, the orders differ only by what stopping early leaves out") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const auto three = pictures_of("15", file, "450x150"), one = pictures_of("15", file, "150x150");
    CHECK(pane_agreement(three({"view=orders", "opaque_enough=1"}), {300, 0}, Image({150, 150})) >
          60);

    const Image orders = three({"view=orders", "opaque_enough=0.5"});
    const Image backwards = one({"order=back_to_front"}),
                forwards = one({"--plain", "opaque_enough=0.5"});
    CHECK(pane_agreement(orders, {0, 0}, backwards) > 60);
    CHECK(pane_agreement(orders, {150, 0}, forwards) > 60);
    // Saved pictures are rounded, and that is magnified too.
    CHECK(pane_agreement(orders, {300, 0}, difference(backwards, forwards, 50)) > 28);
}

TEST_CASE("15: the plot shows the wedge's error, and the floor that stopping early puts under it") {
    const SceneFile file(uniform_volume({1, 1, 1}, 0), {});
    const auto plot = pictures_of("15", file, "640x380");
    // The axis runs from 1e-6 in row 46 to 1 in row 350. The steps 1/4 and 2 are in these columns.
    constexpr int quarter = 158, two = 378;
    const auto decades = [](const Image& image, int x) {
        int y = 46;
        while (y < 350 && !is_inked(image.at(x, y), ink::green)) ++y;
        return -6 + 6.0f * (y + 2 - 46) / (350 - 46);  // A dot's middle is 2 above its edge.
    };
    const Image exact = plot({"view=error"});
    CHECK(decades(exact, quarter) == near(std::log10(0.000265f / 16), 0.1f));
    CHECK(decades(exact, two) == near(std::log10(0.000265f * 4), 0.1f));
    // The ray ends after 22 voxels. The other ten would have sent 0.053 of the light.
    CHECK(decades(plot({"view=error", "opaque_enough=0.9"}), quarter) ==
          near(std::log10(0.053f), 0.1f));
}

#include "rays/reference.hpp"
#include "support/panes.hpp"
#include "ui/overlay.hpp"
#include "volume/filters.hpp"

using namespace voxlab;

TEST_CASE("17: the chapter is up to date") {
    check_chapter("17");
}

TEST_CASE("17: it draws what the reference makes of the filtered volume") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": true)"});
    CHECK(agreement_with_reference("17", file) > 50);

    Scene scene = file.load();
    const Volume noisy = with_noise(*scene.volume, 0.1f * scene.volume->range().width());
    const auto agreement = [&](const Volume& expected, Arguments arguments) {
        scene.volume = std::make_shared<Volume>(expected);
        arguments.insert(arguments.end(), {file.path(), "noise=0.1"});
        return psnr(lesson_picture("17", arguments), render_reference(scene));
    };
    const Kernel blur = blur_kernel(Neighbours::edges);
    CHECK(agreement(convolve(convolve(noisy, blur), blur),
                    {"filter=blur", "neighbours=edges", "passes=2"}) > 50);
    CHECK(agreement(convolve(noisy, sharpen_kernel(Neighbours::faces)),
                    {"filter=sharpen", "neighbours=faces"}) > 50);
}

TEST_CASE("17: a blur brings a noisy picture nearer to the clean one, and sharpening does not") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": true)"});
    const auto agreement = [&](const char* filter) {
        return agreement_with_reference("17", file, {"noise=0.1", filter});
    };
    const float noisy = agreement("filter=none");
    CHECK(agreement("filter=blur") > noisy + 3);
    CHECK(agreement("filter=sharpen") < noisy - 3);
}

TEST_CASE("17: with edges as a second channel, only a wall's two layers are left") {
    // Each is 100 / 6 from its neighbours' mean, which is half of `full_edge`.
    const SceneFile file(make_volume(centered_grid({3, 20, 3}, glm::vec3(1)),
                                     [](glm::ivec3 v) { return v.y < 10 ? 0 : 100; }),
                         {R"("size": [1, 1], "step": 1, "transfer": [[0, 1, 1, 1, 0.4]])"});
    const Image wall =
        lesson_picture("17", {file.path(), "edges=on", "neighbours=faces", "full_edge=0.33333"});
    CHECK(middle_pixel(wall).r == near(1 - 0.8f * 0.8f, rounding));
}

TEST_CASE("17: before and after are the single pictures, alone or under their slices") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const auto two = pictures_of("17", file, "280x140"), one = pictures_of("17", file, "140x140");
    const Image volumes = two({"view=volumes", "filter=blur"}),
                slices = two({"view=slices", "filter=blur"});
    const Image both = pictures_of("17", file, "280x280")({"view=both", "filter=blur"});
    const Image singles[] = {one({"filter=none"}), one({"--plain", "filter=blur"})};
    for (int side = 0; side < 2; ++side) {
        const int left = 140 * side;
        CHECK(pane_agreement(volumes, {left, 0}, singles[side]) > 60);
        CHECK(pane_agreement(both, {left, 0}, singles[side]) > 60);
        CHECK(pane_agreement(both, {left, 140}, cut_out(slices, {left, 0}, {140, 140})) > 60);
    }
}

TEST_CASE("17: the slices on either side of a wall have the numbers of the chapter's table") {
    const SceneFile file(make_volume(centered_grid({5, 5, 10}, glm::vec3(1)),
                                     [](glm::ivec3 v) { return v.z < 5 ? 0 : 100; }),
                         {});
    const auto slices = [&](const char* height, const char* change) {
        return pictures_of("17", file, "280x140")(
            {"view=slices", "neighbours=faces", "full_edge=0.5", height, change});
    };
    const auto after = [&](const char* height, const char* change) {
        return slices(height, change).at(210, 70);
    };
    const float white = file.load().window.of(Mode::mip).high;
    const Image last_dark = slices("slice=0.45", "filter=blur");
    CHECK(last_dark.at(70, 70) == glm::vec3(0));
    CHECK(last_dark.at(210, 70).r == near(100 / 7.0f / white, rounding));
    CHECK(after("slice=0.55", "filter=blur").r == near(600 / 7.0f / white, rounding));

    const float strength = std::sqrt(100 / 6.0f / 50);
    CHECK(after("slice=0.35", "edges=on") == glm::vec3(0));
    CHECK(after("slice=0.45", "edges=on") == near(strength * glm::vec3(ink::blue), rounding));
    CHECK(after("slice=0.55", "edges=on") == near(strength * glm::vec3(ink::orange), rounding));
}

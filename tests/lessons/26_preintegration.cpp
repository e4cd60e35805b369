#include "base/text.hpp"
#include "rays/reference.hpp"
#include "support/askew.hpp"
#include "support/lessons.hpp"
#include "support/panes.hpp"

using namespace voxlab;

namespace {

constexpr const char* thin_shell =
    R"("transfer": [[52, 1, 0.6, 0.2, 0], [60, 1, 0.6, 0.2, 0.9], [68, 1, 0.6, 0.2, 0]])";

/// The three figures that the view `errors` prints; none if it printed nothing.
std::vector<float> printed_errors(Arguments arguments) {
    arguments.insert(arguments.end(), {"view=errors", "--frames", "1"});
    const ProgramResult result = run_program(lesson_command("26", arguments));
    REQUIRE(result.status == 0);
    const std::size_t start = result.output.rfind("PSNR in dB");
    if (start == std::string::npos) return {};
    const std::vector<std::string> words = split(result.output.substr(start));
    return {parse_number<float>(words.at(4)), parse_number<float>(words.at(6)),
            parse_number<float>(words.at(8))};
}

}  // namespace

TEST_CASE("26: the chapter is up to date") {
    check_chapter("26");
}

TEST_CASE("26: jitter, pre-integration and both agree with the reference") {
    const int seed = GENERATE(range(0, 8));
    const char* extras[] = {
        R"("lighting": true)", R"("gradient_opacity": [[5, 0], [30, 1]])",
        R"("clip": [{"sphere": {"center": [0, 0, 0], "radius": 40}}], "isosurfaces": [{"value": 120}])"};
    INFO("seed " << seed);
    const std::string method = fmt::format(R"("step": 2.3, "jitter": {}, "preintegration": {})",
                                           seed % 2 == 1, seed % 4 >= 2);
    CHECK(agreement_with_reference(
              "26", askew_scene(seed, seed == 7 ? 12 : 70, {method, extras[seed % 3]})) > 40);
}

TEST_CASE("26: a band of values is equally opaque wherever the segments fall, if pre-integrated") {
    // The value rises by 20 a voxel along y, so the band from 195 to 205 is half a voxel thick.
    const Volume ramp =
        make_volume(centered_grid({5, 21, 3}, glm::vec3(1)), [](glm::ivec3 v) { return 20 * v.y; });
    const SceneFile file(
        ramp,
        {R"("size": [1, 1], "transfer": [[195, 1, 1, 1, 0], [195, 1, 1, 1, 0.75], [205, 1, 1, 1, 0.75], [205, 1, 1, 1, 0]])"});
    for (const char* step : {"step=0.3", "step=2", "step=3.5"}) {
        CHECK(middle_pixel(lesson_picture("26", {file.path(), step, "preintegration=on"})).r ==
              near(0.5f, 0.004f));
    }
    CHECK(middle_pixel(lesson_picture("26", {file.path(), "step=2"})).r == 0);
}

TEST_CASE("26: jitter leaves a slab 1.3 steps thick the same in every pixel") {
    const SceneFile file(uniform_volume({9, 13, 7}, 1),
                         {R"("size": [8, 8], "camera": {"eye": [0, 50, 0], "height": 5})",
                          R"("transfer": [[0, 1, 1, 1, 0.1]], "step": 10, "jitter": true)"});
    for (const glm::vec3& pixel : lesson_picture("26", {file.path()})) {
        CHECK(pixel.r == near(1 - glm::pow(0.9f, 13.0f), rounding));
    }
}

TEST_CASE("26: the errors are those against a converged reference, and dragging computes none") {
    const SceneFile file(
        lopsided_volume(),
        {thin_shell, R"("size": [72, 72], "step": 2, "camera": {"eye": [55, -80, 40]})"});
    // Three panes by two, and tall enough to be drawn in several bands.
    const std::vector<float> errors = printed_errors({file.path(), "--size", "216x144"});
    REQUIRE(errors.size() == 3);
    CHECK(errors == printed_errors({file.path(), "--size", "216x144"}));
    CHECK(errors[2] > errors[0] + 10);
    CHECK(errors[2] > printed_errors({file.path(), "--size", "216x144", "step=0.5"}).at(0));

    // One timed frame turns the camera by three degrees, which changes the errors but little.
    Scene scene = file.load();
    scene.step = 0.02f;
    const Image converged = render_reference(scene);
    const char* methods[] = {"jitter=off", "jitter=on", "preintegration=on"};
    for (int i = 0; i < 3; ++i) {
        CHECK(psnr(lesson_picture("26", {file.path(), methods[i]}), converged) ==
              near(errors[i], 1.0f));
    }
    CHECK(printed_errors({file.path(), "--drag"}).empty());
}

TEST_CASE("26: each method's pane is the picture of its switch, with its error below it") {
    const SceneFile file(lopsided_volume(), {lopsided_view, thin_shell, R"("step": 2)"});
    const std::vector<Image> methods = panes_of("26", {file.path(), "view=methods"}, 3);
    const std::vector<Image> errors = panes_of("26", {file.path(), "view=errors"}, 3, 2);
    const Image converged = as_pane("26", {file.path(), "step=0.1"});
    const char* switches[] = {"jitter=off", "jitter=on", "preintegration=on"};
    for (int i = 0; i < 3; ++i) {
        INFO(switches[i]);
        Scene scene = file.load();
        scene.jitter = i == 1;
        scene.preintegration = i == 2;
        CHECK(psnr(methods[i], reference_pane(scene)) > 40);
        CHECK(psnr(methods[i], as_pane("26", {file.path(), switches[i]})) > 55);
        CHECK(psnr(errors[i], methods[i]) > 55);
        CHECK(psnr(errors[3 + i], difference(methods[i], converged, 3)) > 45);
    }
}

TEST_CASE("26: the table of one material is the root of a layer that is one step thick") {
    const SceneFile file(
        lopsided_volume(),
        {R"("size": [500, 300])", R"("transfer": [[0, 1, 1, 1, 0.1], [250, 1, 1, 1, 0.1]])"});
    for (const float step : {0.5f, 2.0f}) {
        const Image picture =
            lesson_picture("26", {file.path(), "view=table", fmt::format("step={}", step)});
        CHECK(picture.at(390, 170) == near(glm::vec3(glm::sqrt(1 - glm::pow(0.9f, step))), 0.004f));
    }
}

TEST_CASE("26: the plain lesson draws the exhibit's pre-integrated picture") {
    CHECK(psnr(as_pane("26", {"--plain"}), panes_of("26", {"view=methods"}, 3)[2]) > 55);
}

#include "support/stacks.hpp"
#include "transfer/lab.hpp"

using namespace voxlab;

namespace {

glm::vec3 column_color(const SceneFile& file, Arguments arguments = {}) {
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("07", arguments));
}

/// Three slices across y that hold 0, 127 and 255, with 255 nearest to the eye.
SceneFile three_layers(const char* transfer) {
    const Volume volume = make_volume(centered_grid({5, 3, 3}, glm::vec3(1)),
                                      [](glm::ivec3 v) { return 255 * v.y / 2; });
    return {volume, {transfer, R"("size": [9, 9], "camera": {"eye": [0, 9, 0], "height": 2})"}};
}

/// So many pixels of `picture`, from its bottom row and the column `left`.
Image part(const Image& picture, int left, glm::ivec2 size) {
    return make_image(size, [&](glm::ivec2 pixel) { return picture.at(left + pixel.x, pixel.y); });
}

}  // namespace

TEST_CASE("07: the chapter is up to date") {
    check_chapter("07");
}

TEST_CASE("07: from all six sides, only the right order and opacity agree with the reference") {
    // What remains is the error of one sample a slice, and of classifying before interpolating.
    const std::string view = GENERATE(from_range(six_oblique_views));
    INFO(view);
    const SceneFile file(hazy_volume(), {view, lopsided_transfer, R"("size": [64, 48])"});
    check_only_the_right_stack_agrees("07", file, {}, render_reference(file.load()), 41);
}

TEST_CASE("07: layers blend far to near, and peeling takes away those below a value") {
    const SceneFile file = three_layers(
        R"("transfer": [[0, 0, 0, 0.8, 0.5], [127, 0, 0.8, 0, 0.5], [255, 0.8, 0, 0, 0.5]])");
    const auto color = [](float r, float g, float b) { return near(glm::vec3(r, g, b), 0.005f); };
    CHECK(column_color(file) == color(0.4f, 0.2f, 0.1f));
    CHECK(column_color(file, {"camera.eye=0,-9,0"}) == color(0.1f, 0.2f, 0.4f));
    CHECK(column_color(file, {"peel=100"}) == color(0.4f, 0.2f, 0));
    CHECK(column_color(file, {"peel=100", "peel.keep=0.5"}) == color(0.4f, 0.2f, 0.05f));
}

TEST_CASE("07: opacity 1 at a low value is opaque") {
    const SceneFile file = three_layers(R"("transfer": [[0, 0, 1, 0, 1], [1, 0, 1, 0, 0]])");
    CHECK(column_color(file, {"background=1,0,0"}) == glm::vec3(0, 1, 0));
}

TEST_CASE("07: half way from red to green lies olive in RGB, and a lighter ochre in Lab") {
    const SceneFile file =
        three_layers(R"("transfer": [[0, 1, 0, 0, 1], [254, 0, 1, 0, 1], [255, 0, 1, 0, 0]])");
    CHECK(column_color(file) == near(glm::vec3(0.5f, 0.5f, 0), 0.005f));
    CHECK(rgb_to_lab(column_color(file, {"colors=lab"})).x == near(70.5f, 0.5f));
}

TEST_CASE("07: faint slices survive an 8-bit palette only if it is dithered") {
    const SceneFile half = column_of(256, 1, {R"("transfer": [[0, 1, 0.5, 0.2, 0.002704]])"});
    CHECK(column_color(half) == near(glm::vec3(0.5f, 0.25f, 0.1f), 0.005f));
    CHECK(column_color(half, {"dither=off"}) == near(glm::vec3(0.634f, 0, 0), 0.005f));

    const SceneFile slab = column_of(100, 1, {R"("transfer": [[0, 1, 1, 1, 0.01]])"});
    CHECK(column_color(slab).r == near(0.634f, 0.005f));
}

TEST_CASE("07: a transparent voxel's colour does not bleed into its neighbour") {
    const Volume volume =
        make_volume(centered_grid({2, 1, 2}, glm::vec3(1)), [](glm::ivec3 v) { return v.x; });
    const SceneFile file(volume, {R"("transfer": [[0, 1, 0, 0, 0], [1, 0, 1, 0, 1]])",
                                  R"("size": [9, 9], "camera": {"eye": [0, 9, 0], "height": 2})"});
    CHECK(column_color(file) == near(glm::vec3(0, 0.5f, 0), 0.005f));
}

TEST_CASE("07: a preset gives the reference's picture of that preset, and not of another") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto reference = [](const std::string& preset) {
        const std::string key = fmt::format(R"("transfer": "{}")", preset);
        return render_reference(SceneFile(lopsided_volume(), {lopsided_view, key}).load());
    };
    for (const auto& [preset, other] : {std::pair{"fire", "grey"}, {"grey", "fire"}}) {
        INFO(preset);
        const Image picture =
            lesson_picture("07", {file.path(), fmt::format("transfer={}", preset)});
        CHECK(psnr(picture, reference(preset)) > 38);
        CHECK(psnr(picture, reference(other)) < 33);
    }
}

TEST_CASE("07: the plot shows the palette's colours, beside the picture as it is alone") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer});
    const Image both = lesson_picture("07", {file.path(), "view=palette", "--size", "400x200"});
    const Image alone = lesson_picture("07", {file.path(), "--plain", "--size", "224x200"});
    CHECK(psnr(part(both, 0, alone.size()), alone) > 60);

    // The strip of RGB colours runs from x = 286 to 382, and from blue to red.
    CHECK(both.at(288, 44) == near(glm::vec3(0, 0, 1), rounding));
    CHECK(both.at(381, 44) == near(glm::vec3(1, 0, 0), 0.05f));
}

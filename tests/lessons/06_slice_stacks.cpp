#include "support/stacks.hpp"

using namespace voxlab;

namespace {

float column_grey(const SceneFile& file, Arguments arguments) {
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("06", arguments)).r;
}

/// Seen at 36.9 degrees to y, whose cosine is 0.8.
SceneFile slanting_slab(glm::ivec3 size) {
    return {
        uniform_volume(size, 1),
        {R"("size": [9, 9], "window": [0, 1])", R"("camera": {"eye": [60, 80, 0], "height": 2})"}};
}

/// So many pixels of `picture`, from its bottom row and the column `left`.
Image part(const Image& picture, int left, glm::ivec2 size) {
    return make_image(size, [&](glm::ivec2 pixel) { return picture.at(left + pixel.x, pixel.y); });
}

}  // namespace

TEST_CASE("06: the chapter is up to date") {
    check_chapter("06");
}

TEST_CASE("06: from all six sides, only the right order and opacity agree with the reference") {
    // What remains is the error of one sample a slice, and of correcting only white exactly.
    const std::string view = GENERATE(from_range(six_oblique_views));
    INFO(view);
    const SceneFile file(hazy_volume(), {view, R"("size": [64, 48], "window": [0, 180])",
                                         R"("transfer": [[0, 0, 0, 0, 0], [180, 1, 1, 1, 0.15]])"});
    check_only_the_right_stack_agrees("06", file, {"opacity=0.15"}, render_reference(file.load()),
                                      48);
}

TEST_CASE("06: a slab is equally opaque however many slices stand for it, if corrected") {
    const SceneFile slab = column_of(100, 1, {R"("window": [0, 1])"});
    CHECK(column_grey(slab, {"opacity=0.01"}) == near(0.634f, rounding));
    CHECK(column_grey(slab, {"opacity=0.01", "every=4"}) == near(0.634f, rounding));
    CHECK(column_grey(slab, {"opacity=0.01", "every=4", "correction=off"}) ==
          near(0.222f, rounding));
    CHECK(column_grey(slab, {"opacity=0.01", "camera.eye=0,0,0", "camera.target=0,-9,0"}) ==
          near(0.395f, rounding));
}

TEST_CASE("06: a slanting line of sight crosses more of a slab") {
    const SceneFile slab = slanting_slab({41, 20, 5});  // Its 20 layers are 25 thick.
    CHECK(column_grey(slab, {"opacity=0.05"}) == near(1 - std::pow(0.95f, 25.0f), rounding));
    CHECK(column_grey(slab, {"opacity=0.05", "correction=off"}) ==
          near(1 - std::pow(0.95f, 20.0f), rounding));
}

TEST_CASE("06: 256 faint slices add up to one half") {
    CHECK(column_grey(column_of(256, 1, {R"("window": [0, 1])"}), {"opacity=0.002704"}) ==
          near(0.5f, rounding));
}

TEST_CASE("06: adding sums the slices' light, and the maximum is the reference's") {
    const SceneFile slab = column_of(100, 0.5f, {R"("window": [0, 1])"});
    CHECK(column_grey(slab, {"opacity=0.02", "blend=add"}) == near(0.5f, rounding));
    CHECK(column_grey(column_of(3, -500, {R"("window": [-700, 300])"}), {"blend=maximum"}) ==
          near(0.2f, rounding));

    const SceneFile file(lopsided_volume(), {lopsided_view, R"("mode": "mip")"});
    CHECK(agreement_with_reference("06", file) > 40);
}

TEST_CASE("06: a stack that is seen edge-on vanishes, and an empty volume is the background") {
    const SceneFile slab = column_of(10, 1, {R"("window": [0, 1], "background": [0.2, 0, 0])"});
    CHECK(column_grey(slab, {"stack=x"}) == near(0.2f, rounding));
    CHECK(column_grey(slab, {"window=2,3"}) == near(0.2f, rounding));
}

TEST_CASE("06: a stack that is forced on it is sampled where its own slices lie") {
    // The line of sight crosses 20 layers along y and 15 along the other axis, and is 25 long.
    for (const auto& [stack, size, eye] :
         {std::tuple{"stack=x", glm::ivec3(41, 20, 5), "camera.eye=60,80,0"},
          {"stack=z", glm::ivec3(5, 20, 41), "camera.eye=0,80,60"}}) {
        INFO(stack);
        const SceneFile slab = slanting_slab(size);
        CHECK(column_grey(slab, {"opacity=0.05", stack, eye}) ==
              near(1 - std::pow(0.95f, 25.0f), rounding));
        CHECK(column_grey(slab, {"opacity=0.05", stack, eye, "correction=off"}) ==
              near(1 - std::pow(0.95f, 15.0f), rounding));
    }
}

TEST_CASE("06: a slanting line of sight misses the outer slices once they are pulled apart") {
    // They lie at y = ±2, ±6, ... and it leaves their sides at y = ±27.3, so it meets 14.
    CHECK(column_grey(slanting_slab({41, 20, 5}), {"opacity=0.05", "spread=4", "correction=off"}) ==
          near(1 - std::pow(0.95f, 14.0f), rounding));
}

TEST_CASE("06: each pane of a view is the picture that its setting gives alone") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto check_panes = [&](const char* view, const Arguments& panes) {
        const Image all = lesson_picture(
            "06", {file.path(), view, "--size", fmt::format("{}x72", 96 * panes.size())});
        for (int i = 0; i < std::ssize(panes); ++i) {
            INFO(view << " " << panes[i]);
            CHECK(psnr(part(all, 96 * i, {96, 72}), lesson_picture("06", {file.path(), panes[i]})) >
                  60);
        }
    };
    check_panes("view=correction", {"correction=off", "--plain"});
    check_panes("view=stacks", {"stack=x", "stack=y", "stack=z"});
}

#include "support/askew.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// 100 voxels deep along y and 50 along x, white, at 0.01 a voxel.
SceneFile slab() {
    return {uniform_volume({50, 100, 5}, 1),
            {R"("transfer": [[0, 1, 1, 1, 0.01]], "size": [9, 9])",
             R"("camera": {"eye": [0, 200, 0], "height": 2})"}};
}

float opacity(const SceneFile& file, Arguments arguments) {
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("20", arguments)).r;
}

/// Pane `index` of a row of squares of 160 pixels, without its labels.
Image pane(const Image& picture, int index = 0) {
    return make_image({160, 90},
                      [&](glm::ivec2 p) { return picture.at(160 * index + p.x, 35 + p.y); });
}

}  // namespace

TEST_CASE("20: the chapter is up to date") {
    check_chapter("20");
}

TEST_CASE("20: the whole march is one shader of under 40 lines") {
    const std::string text = read_text(course_folder() / "shaders/20_first_raycaster/march.frag");
    CHECK(lines_of(text).size() < 40);
    CHECK_FALSE(text == containing("#include"));
}

TEST_CASE("20: it agrees with the reference, however the volume lies and at any step") {
    const int seed = GENERATE(range(0, 8));
    INFO("seed " << seed);
    const SceneFile file = askew_scene(
        seed, 70, {fmt::format(R"("step": {}, "background": [0.2, 0.3, 0.4])", 0.3 + 0.6 * seed)});
    CHECK(agreement_with_reference("20", file) > 50);
}

TEST_CASE("20: a slab has the same opacity at any step, and half the depth across its half width") {
    const SceneFile file = slab();
    for (const char* step : {"step=1", "step=0.5", "step=0.25", "step=77"}) {
        CHECK(opacity(file, {step}) == near(0.634f, rounding));
    }
    CHECK(opacity(file, {"camera.eye=200,0,0"}) == near(0.395f, rounding));
}

TEST_CASE("20: stop marches that much of each ray") {
    const SceneFile file = slab();
    for (const float stop : {0.0f, 0.255f, 0.5f}) {
        CHECK(opacity(file, {fmt::format("stop={}", stop), "step=3"}) ==
              near(1 - std::pow(0.99f, 100 * stop), rounding));
    }
}

TEST_CASE("20: with the eye in the box there are no entry points, and so no picture") {
    CHECK(opacity(slab(), {"camera.eye=0,10,0"}) == 0);
}

TEST_CASE("20: one opaque layer at the far face is still reached with a tiny step") {
    const SceneFile file(
        make_volume(centered_grid({3, 400, 3}, glm::vec3(1)),
                    [](glm::ivec3 v) { return v.y == 0; }),
        {R"("size": [1, 1], "step": 0.01, "transfer": [[0, 1, 1, 1, 0], [1, 1, 1, 1, 1]])"});
    CHECK(opacity(file, {}) == 1);
}

TEST_CASE("20: an empty volume is exactly the background") {
    const SceneFile file(
        uniform_volume({5, 3, 2}, -500),
        {R"("size": [9, 9], "background": [0.2, 0.4, 0.6], "transfer": [[0, 1, 1, 1, 0]])"});
    CHECK(lesson_picture("20", {file.path()}) == Image({9, 9}, glm::vec3(51, 102, 153) / 255.0f));
}

TEST_CASE("20: each pane is the single picture that its title names") {
    const SceneFile file = askew_scene(0, 70, {R"("step": 1)"});
    const auto check_panes = [&](const char* view, const Arguments& singles) {
        const Image row = lesson_picture("20", {file.path(), view, "--size", "480x160"});
        for (int i = 0; i < 3; ++i) {
            INFO(singles[i]);
            const Image single =
                lesson_picture("20", {file.path(), singles[i], "--size", "160x160"});
            for (int j = 0; j < 3; ++j) CHECK((psnr(pane(row, j), pane(single)) > 60) == (i == j));
        }
    };
    check_panes("view=stops", {"stop=0.3", "stop=0.5", "stop=1"});
    check_panes("view=steps", {"step=16", "step=4", "step=1"});
}

TEST_CASE("20: by itself, the lesson agrees with the reference") {
    CHECK(agreement_with_reference("20", askew_scene(1, 70), {"--plain"}) > 50);
}

#include "support/askew.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// Two voxels, 0 and 100, seen from -y. The value at pixel x is x - 49.5, from x = 50 to 149.
SceneFile ramp(const char* transfer) {
    return {{centered_grid({2, 1, 1}, glm::vec3(1)), std::vector<float>{0, 100}},
            {R"("size": [200, 100], "camera": {"eye": [0, -9, 0], "height": 1})", transfer}};
}

/// Pane `index` of a row of squares of 160 pixels, without its labels.
Image pane(const Image& picture, int index = 0) {
    return make_image({160, 90},
                      [&](glm::ivec2 p) { return picture.at(160 * index + p.x, 35 + p.y); });
}

}  // namespace

TEST_CASE("10: the chapter is up to date") {
    check_chapter("10");
}

TEST_CASE("10: post-classification finds a band of values that no voxel has") {
    const SceneFile file = ramp(
        R"("transfer": [[40, 1, 1, 1, 0], [40, 1, 1, 1, 1], [60, 1, 1, 1, 1], [60, 1, 1, 1, 0]])");
    const Image post = lesson_picture("10", {file.path(), "view=post"});
    for (const int x : {91, 100, 108}) CHECK(post.at(x, 50).r == 1);
    for (const int x : {20, 88, 111, 180}) CHECK(post.at(x, 50).r == 0);
    CHECK(mean_color(lesson_picture("10", {file.path(), "view=pre"})) == glm::vec3(0));
}

TEST_CASE("10: pre-classification mixes premultiplied colours, so a clear voxel tints nothing") {
    const SceneFile file = ramp(R"("transfer": [[0, 0, 1, 0, 0], [100, 1, 0, 0, 1]])");
    CHECK(lesson_picture("10", {file.path(), "view=pre"}).at(74, 50) ==
          near(glm::vec3(0.245f, 0, 0), rounding));
}

TEST_CASE("10: a small table keeps a straight ramp, and loses a narrow peak") {
    const SceneFile straight = ramp(R"("transfer": [[0, 0, 0, 0, 1], [100, 1, 1, 1, 1]])");
    CHECK(lesson_picture("10", {straight.path(), "entries=4"}).at(84, 50).r ==
          near(0.345f, 2 * rounding));

    const SceneFile peak = ramp(R"("transfer": [[0, 1, 1, 1, 0], [45, 1, 1, 1, 0],
        [50.5, 1, 1, 1, 1], [55, 1, 1, 1, 0], [100, 1, 1, 1, 0]])");
    CHECK(lesson_picture("10", {peak.path(), "entries=4"}).at(100, 50).r == 0);
    CHECK(lesson_picture("10", {peak.path()}).at(100, 50).r > 0.95f);
}

TEST_CASE("10: the stack agrees with the reference, however the volume lies") {
    const int seed = GENERATE(range(0, 8));
    INFO("seed " << seed);
    // One sample for each layer of voxels, and one thickness for the whole picture.
    CHECK(agreement_with_reference("10", askew_scene(seed, 90)) > 42);
}

TEST_CASE("10: one slice is the layer of voxels at its depth") {
    const SceneFile file(
        make_volume(centered_grid({3, 5, 2}, glm::vec3(1)), [](glm::ivec3 v) { return 10 * v.y; }),
        {R"("size": [9, 9], "transfer": [[0, 0, 0, 0, 1], [100, 1, 1, 1, 1]])"});
    for (const auto& [depth, grey] :
         {std::pair{"depth=0", 0.0f}, {"depth=0.7", 0.3f}, {"depth=1", 0.4f}}) {
        CHECK(middle_pixel(lesson_picture("10", {file.path(), "one_slice=on", depth})).r ==
              near(grey, rounding));
    }
}

TEST_CASE("10: each pane is the single picture that its title names") {
    // A narrow peak, which each order and each size of table draws differently.
    const SceneFile file = ramp(R"("transfer": [[0, 1, 1, 1, 0], [45, 1, 1, 1, 0],
        [50, 1, 1, 1, 1], [55, 1, 1, 1, 0], [100, 0, 0, 1, 0.5]])");
    const auto check_panes = [&](const char* view, const Arguments& singles) {
        const std::string size = fmt::format("{}x160", 160 * singles.size());
        const Image row = lesson_picture("10", {file.path(), view, "--size", size});
        for (int i = 0; i < std::ssize(singles); ++i) {
            INFO(singles[i]);
            const Image single =
                lesson_picture("10", {file.path(), singles[i], "--size", "160x160"});
            for (int j = 0; j < std::ssize(singles); ++j) {
                CHECK((psnr(pane(row, j), pane(single)) > 55) == (i == j));
            }
        }
    };
    check_panes("view=both", {"view=pre", "view=post"});
    check_panes("view=tables", {"entries=8", "entries=32", "entries=1024"});
}

TEST_CASE("10: by itself, the lesson agrees with the reference") {
    CHECK(agreement_with_reference("10", askew_scene(0, 90), {"--plain"}) > 42);
}

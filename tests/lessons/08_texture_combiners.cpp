#include "support/stacks.hpp"

using namespace voxlab;

namespace {

glm::vec3 middle_color(const SceneFile& file, Arguments arguments) {
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("08", arguments));
}

/// Opaque orange, unevenly spaced, with the same outward `normal` everywhere, and seen from -y.
SceneFile wall_facing(glm::vec3 normal) {
    const Grid grid = centered_grid({9, 7, 5}, {1, 1, 3});
    const auto depth = [&](glm::ivec3 v) { return -glm::dot(normal, grid.to_world(v)); };
    // The eye is among the slices, as the outermost voxels have no central difference.
    return {make_volume(grid, depth),
            {R"("transfer": [[0, 1, 0.5, 0, 1]], "size": [9, 9])",
             R"("camera": {"eye": [0, -1, 0], "height": 2})",
             R"("lighting": {"ambient": 0.2, "diffuse": 0.6, "specular": 0})"}};
}

/// So many pixels of `picture`, from its bottom row and the column `left`.
Image part(const Image& picture, int left, glm::ivec2 size) {
    return make_image(size, [&](glm::ivec2 pixel) { return picture.at(left + pixel.x, pixel.y); });
}

}  // namespace

TEST_CASE("08: the chapter is up to date") {
    check_chapter("08");
}

TEST_CASE("08: from all six sides, only the right order and opacity agree with the reference") {
    // What remains is the error of classifying before interpolating.
    const std::string view = GENERATE(from_range(six_oblique_views));
    INFO(view);
    const SceneFile file(hazy_volume(), {view, lopsided_transfer, R"("size": [64, 48])"});
    check_only_the_right_stack_agrees("08", file, {"slices=4"}, render_reference(file.load()), 41);
}

TEST_CASE("08: lit surfaces agree with the reference") {
    // Nearly opaque, since the reference also lights the far sides of things, and combiners do not.
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, R"("lighting": {"specular": 0})",
                          R"("transfer": [[30, 1, 0.8, 0.6, 0], [90, 1, 0.8, 0.6, 0.7]])"});
    CHECK(agreement_with_reference("08", file) > 36);
    CHECK(agreement_with_reference("08", file, {"lighting=off"}) < 36);
}

TEST_CASE("08: a slab has the same opacity with any number of slices, however faint") {
    const SceneFile slab = column_of(100, 1, {R"("transfer": [[0, 1, 1, 1, 0.01]])"});
    for (const char* slices : {"slices=0.25", "slices=1", "slices=2", "slices=8"}) {
        CHECK(middle_color(slab, {slices}).r == near(0.634f, 0.004f));
    }
    CHECK(middle_color(slab, {"slices=2", "correction=off"}).r == near(0.866f, 0.004f));
    CHECK(middle_color(slab, {"slices=4", "correction=off"}).r == near(0.982f, 0.004f));
    CHECK(middle_color(column_of(256, 1, {R"("transfer": [[0, 1, 1, 1, 0.002704]])"}), {}).r ==
          near(0.5f, 0.004f));
}

TEST_CASE("08: an in-between slice mixes its neighbours by distance, or copies the nearer") {
    // Red at y = -0.5 and green at 0.5. The first slice ahead of the eye is at y = -0.25.
    const Volume volume =
        make_volume(centered_grid({3, 2, 3}, glm::vec3(1)), [](glm::ivec3 v) { return v.y; });
    const SceneFile file(volume,
                         {R"("transfer": [[0, 1, 0, 0, 1], [1, 0, 1, 0, 1]], "size": [9, 9])",
                          R"("camera": {"eye": [0, -0.4, 0], "height": 2})"});
    CHECK(middle_color(file, {"slices=2"}) == near(glm::vec3(0.75f, 0.25f, 0), 0.004f));
    CHECK(middle_color(file, {"slices=2", "filter=bilinear"}) == glm::vec3(1, 0, 0));
}

TEST_CASE("08: diffuse light follows the cosine as the light moves, whatever the spacing") {
    const SceneFile wall = wall_facing({0, -0.8f, 0.6f});
    const auto orange = [](float cosine) {
        return near(glm::vec3(1, 0.5f, 0) * (0.2f + 0.6f * cosine), 0.008f);
    };
    CHECK(middle_color(wall, {}) == orange(0.8f));
    CHECK(middle_color(wall, {"light=0,36.87"}) == orange(1));
    CHECK(middle_color(wall, {"light=60,0"}) == orange(0.4f));
    CHECK(middle_color(wall, {"light=180,0"}) == orange(0));
    CHECK(middle_color(wall_facing({0.6f, -0.8f, 0}), {"light=36.87,0"}) == orange(1));
    CHECK(middle_color(wall_facing(glm::vec3(0)), {"lighting.specular=1"}) == orange(0));
}

TEST_CASE("08: the highlight is white, and falls away from the halfway direction") {
    const SceneFile wall = wall_facing({0, -1, 0});
    const auto highlight = [&](const char* light, const char* shininess) {
        return middle_color(wall, {"lighting.specular=0.5", light, shininess}).b;
    };
    CHECK(highlight("light=0,0", "lighting.shininess=24") == near(0.5f, 0.02f));
    CHECK(highlight("light=60,0", "lighting.shininess=24") == 0);
    // N·H = cos 30° = 0.866, and (4 · (0.866 - 0.75))² = 0.215.
    CHECK(highlight("light=60,0", "lighting.shininess=3") == near(0.5f * 0.215f, 0.01f));
}

TEST_CASE("08: each pane of a view is the picture that its settings give alone") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": {"specular": 0.6})"});
    const auto check_panes = [&](const char* view, const std::vector<Arguments>& panes) {
        const std::string size = fmt::format("{}x120", 120 * panes.size());
        const Image all = lesson_picture("08", {file.path(), view, "--size", size});
        const glm::ivec2 below_title(120, 84);
        for (int i = 0; i < std::ssize(panes); ++i) {
            INFO(view << " " << i);
            Arguments alone = panes[i];
            alone.insert(alone.end(), {file.path(), "--plain", "light=0,0", "--size", "120x120"});
            CHECK(psnr(part(all, 120 * i, below_title),
                       part(lesson_picture("08", alone), 0, below_title)) > 65);
        }
    };
    check_panes("view=filters", {{"filter=bilinear"}, {"filter=trilinear"}});
    check_panes("view=terms",
                {{"lighting.diffuse=0", "lighting.specular=0"}, {"lighting.specular=0"}, {}});
}

#include "rays/reference.hpp"
#include "support/panes.hpp"

using namespace voxlab;

TEST_CASE("16: the chapter is up to date") {
    check_chapter("16");
}

TEST_CASE("16: with its one light at the eye, it agrees with the reference") {
    const std::string keys =
        GENERATE(R"("lighting": {"specular": 0.6})", R"("gradient_opacity": [[5, 0], [30, 1]])",
                 R"("lighting": true, "gradient_opacity": [[0, 0], [30, 1]])");
    INFO(keys);
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, keys});
    CHECK(agreement_with_reference("16", file) > 50);
}

namespace {

/// The middle of an opaque white field, f = x + z in world units, on voxels of 1 × 1 × 3. The eye
/// is inside it, where no gradient is cut short by the border.
glm::vec3 on_slope(Arguments arguments) {
    const Grid grid = centered_grid({15, 15, 9}, {1, 1, 3});
    const SceneFile file(
        make_volume(grid, [&](glm::ivec3 v) { return grid.to_world(v).x + grid.to_world(v).z; }),
        {R"("size": [1, 1], "transfer": [[0, 1, 1, 1, 1]], "camera": {"eye": [2, 0, 0]})",
         R"("lighting": {"ambient": 0.1, "diffuse": 0.5, "specular": 0})"});
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("16", arguments));
}

}  // namespace

TEST_CASE("16: a linear field has one normal from every side, with the spacing allowed for") {
    const glm::vec3 normal(-0.7071f, 0, -0.7071f);
    for (const char* change : {"camera.eye=2,0,0", "camera.eye=-1,2,1", "interpolated=off"}) {
        CHECK(on_slope({"stage=gradient", change}) == near(0.5f + 0.5f * normal, rounding));
    }
}

TEST_CASE("16: lights add up, each by its angle and its colour") {
    CHECK(on_slope({}) == near(glm::vec3(0.1f + 0.5f * 0.7071f), rounding));
    CHECK(on_slope({"light1.angles=0,45"}) == near(glm::vec3(0.6f), rounding));
    CHECK(on_slope({"light1.angles=90,0"}) == near(glm::vec3(0.1f), rounding));
    CHECK(on_slope({"lights=3", "light1.color=1,0,0", "light2.color=0,1,0", "light2.angles=0,45",
                    "light3.color=0,0.5,1", "light3.angles=0,-15"}) ==
          near(0.1f + 0.5f * glm::vec3(0.7071f, 1.25f, 0.5f), rounding));

    // Straight above, the light is mirrored exactly to the eye.
    CHECK(on_slope({"light1.angles=0,90", "lighting.specular=0.3"}) ==
          near(glm::vec3(0.4f + 0.5f * 0.7071f), rounding));
}

TEST_CASE("16: a constant block is evenly lit, and has no boundary") {
    const SceneFile file(
        uniform_volume({5, 4, 3}, 7),
        {R"("size": [9, 9], "transfer": [[0, 1, 0.6, 0.2, 1]], "lighting": true)"});
    CHECK(middle_pixel(lesson_picture("16", {file.path()})) ==
          near(glm::vec3(1, 0.6f, 0.2f), rounding));
    CHECK(lesson_picture("16", {file.path(), "boundary=1"}) == Image({9, 9}));
}

TEST_CASE("16: the early stages and the boundary are the reference's pictures of other scenes") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": true)"});
    const auto agreement = [&](const char* setting, const std::function<void(Scene&)>& change) {
        Scene scene = file.load();
        change(scene);
        return psnr(lesson_picture("16", {file.path(), setting}), render_reference(scene));
    };
    CHECK(agreement("stage=data", [](Scene& scene) { scene.mode = Mode::average; }) > 50);
    CHECK(agreement("stage=materials", [](Scene& scene) { scene.lighting.enabled = false; }) > 50);
    CHECK(agreement("boundary=40", [](Scene& scene) {
              scene.gradient_opacity = {{{0, 0}, {40, 1}}};
          }) > 50);
    const auto whiten = [](Scene& scene) {
        for (auto& [value, color] : scene.transfer.points) color = {glm::vec3(0.9f), color.a};
    };
    CHECK(agreement("stage=shading", whiten) > 50);
}

TEST_CASE("16: without interpolation, the gradient is that of the nearest voxel") {
    // The field x z has the gradient (z, 0, x).
    const Grid grid = centered_grid({9, 3, 9}, glm::vec3(1));
    const SceneFile file(
        make_volume(grid, [&](glm::ivec3 v) { return grid.to_world(v).x * grid.to_world(v).z; }),
        {R"("size": [1, 1], "transfer": [[0, 1, 1, 1, 1]])",
         R"("camera": {"eye": [1.4, 8, 1.6], "target": [1.4, 0, 1.6]})"});
    const auto normal = [&](const char* interpolated) {
        return 2.0f * middle_pixel(
                          lesson_picture("16", {file.path(), "stage=gradient", interpolated})) -
               1.0f;
    };
    CHECK(normal("interpolated=on") ==
          near(-glm::normalize(glm::vec3(1.6f, 0, 1.4f)), 2 * rounding));
    CHECK(normal("interpolated=off") == near(-glm::normalize(glm::vec3(2, 0, 1)), 2 * rounding));
}

TEST_CASE("16: side by side, each pane is its stage's picture") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, lopsided_transfer, R"("lighting": true)"});
    const Image stages = pictures_of("16", file, "600x120")({"view=stages"});
    const auto one = pictures_of("16", file, "120x120");
    int left = 0;
    for (const std::string stage : {"data", "materials", "gradient", "shading", "result"}) {
        CHECK(pane_agreement(stages, {left, 0}, one({"stage=" + stage})) > 60);
        left += 120;
    }
}

TEST_CASE("16: a slice of a field that rises with height has the five colours of its level") {
    // The normal is level with the eye's light, so only the ambient term is left.
    const SceneFile file(
        make_volume(centered_grid({5, 5, 10}, glm::vec3(1)), [](glm::ivec3 v) { return v.z; }),
        {R"("transfer": [[0, 0, 0, 1, 1], [10, 1, 0, 0, 1]], "camera": {"eye": [0, 30, 0]})",
         R"("lighting": {"ambient": 0.5, "specular": 0})"});
    const float height = GENERATE(0.3f, 0.7f), value = 10 * height - 0.5f;
    const Image slices =
        pictures_of("16", file, "600x120")({"view=slices", fmt::format("slice={}", height)});
    const glm::vec3 color(value / 10, 0, 1 - value / 10);
    const glm::vec3 expected[] = {glm::vec3(value / file.load().window.of(Mode::mip).high),
                                  color,
                                  {0.5f, 0.5f, 0},
                                  glm::vec3(0.45f),
                                  0.5f * color};
    for (int i = 0; i < 5; ++i) CHECK(slices.at(120 * i + 60, 60) == near(expected[i], rounding));
}

// Whatever is odd about a volume, the picture that nobody has tuned must show its object.
#include "base/hash.hpp"
#include "renderers/headless_renderer.hpp"
#include "scene_file/input.hpp"
#include "support/lessons.hpp"
#include "support/random_scene.hpp"

using namespace voxlab;

namespace {

const Grid grid = centered_grid({41, 37, 33}, {1, 1.1f, 1.25f});

float radius_at(glm::ivec3 voxel) {
    return glm::length(grid.to_world(voxel));
}

/// A ball of radius 12 and about 100, with a soft edge and a denser core, in noise near 0.
float ball(glm::ivec3 voxel) {
    const float r = radius_at(voxel);
    return glm::smoothstep(13.0f, 11.0f, r) * (130 - 4 * r) + 6 * random_at(voxel);
}

bool is_outside_scan(glm::ivec3 voxel) {
    return glm::length(glm::vec2(grid.to_world(voxel))) > 18;
}

/// The ball's middle shows, and so does nearly nothing beyond its edge.
void check_shows_ball(const Volume& volume) {
    const TemporaryFolder folder;
    write_file(folder / "a.nrrd", nrrd_bytes(volume));
    const Scene scene = load_input((folder / "a.nrrd").string(), glm::ivec2(64, 64)).scene;
    const float pixel = scene.camera.height_at_target() / 64;
    for (const std::string& name : renderer_names()) {
        INFO(name);
        const Image picture = HeadlessRenderer(name)(scene);
        float inside = 0, lit_inside = 0, outside = 0, lit_outside = 0;
        for (int i = 0; i < 64 * 64; ++i) {
            const float r = pixel * glm::length(glm::vec2(i % 64, i / 64) - 31.5f),
                        red = picture.at(i % 64, i / 64).r;
            inside += r < 8 ? 1 : 0;
            lit_inside += r < 8 && red > 0.25f ? 1 : 0;
            outside += r > 15 ? 1 : 0;
            lit_outside += r > 15 && !(red < 0.08f) ? 1 : 0;
        }
        CHECK(lit_inside > 0.95f * inside);
        CHECK(lit_outside < 0.02f * outside);
    }
}

}  // namespace

TEST_CASE("default picture: hot pixels and fill values do not hide the object") {
    const float odd = GENERATE(400.0f, 65535.0f, -9999.0f, 9.96921e36f, -1e30f, 3.4e38f);
    INFO(odd);
    check_shows_ball(
        make_volume(grid, [&](glm::ivec3 v) { return is_outside_scan(v) ? odd : ball(v); }));
    check_shows_ball(
        make_volume(grid, [&](glm::ivec3 v) { return random_at(v + 99) < 2e-4f ? odd : ball(v); }));
}

TEST_CASE("default picture: a dark object on a bright background, a mask, and labels") {
    check_shows_ball(make_volume(grid, [](glm::ivec3 v) { return 200 - ball(v); }));
    check_shows_ball(make_volume(grid, [](glm::ivec3 v) { return radius_at(v) < 12; }));
    check_shows_ball(make_volume(grid, [](glm::ivec3 v) { return radius_at(v) > 12; }));
    check_shows_ball(make_volume(grid, [](glm::ivec3 v) {
        return radius_at(v) > 12 ? 0 : radius_at(v) > 4 ? 2 + v.x / 20 : 2035;
    }));
}

TEST_CASE("default picture: one slice, or a few, are seen face on") {
    const int axis = GENERATE(0, 1, 2), slices = GENERATE(1, 2);
    INFO(axis << " " << slices);
    glm::ivec3 size = grid.size;
    size[axis] = slices;
    check_shows_ball(make_volume(centered_grid(size, grid.spacing),
                                 [&](glm::ivec3 v) { return ball(v + (grid.size - size) / 2); }));
}

TEST_CASE("default picture: a tiny bright object in noise is no outlier") {
    const Volume bead = make_volume(
        grid, [](glm::ivec3 v) { return (radius_at(v) < 3 ? 1000 : 0) + random_at(v); });
    CHECK(bead.usual_range() == bead.range());
}

TEST_CASE("default picture: the lessons with tables of their own survive a fill value") {
    const SceneFile file(
        make_volume(grid, [](glm::ivec3 v) { return is_outside_scan(v) ? 9.96921e36f : ball(v); }),
        {R"("size": [120, 90])"});
    for (const char* lesson : {"22", "26"})
        CHECK(mean_color(lesson_picture(lesson, {file.path()})).r > 0.005f);
}

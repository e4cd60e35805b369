#include "splatting/splatting.hpp"

#include <glm/gtc/quaternion.hpp>

#include "base/random.hpp"
#include "rays/reference.hpp"
#include "support/lessons.hpp"
#include "volume/resample.hpp"

using namespace voxlab;

namespace {

/// The lopsided volume, turned and perhaps mirrored, in either projection from anywhere.
Scene random_scene(int seed, float distance) {
    Random random(seed);
    Scene scene = SceneFile(lopsided_volume(), {lopsided_view, lopsided_transfer}).load();
    Grid grid = scene.grid();
    const glm::vec3 axis = random.direction();
    grid.axes = glm::mat3_cast(glm::angleAxis(random.number(0, 6), axis));
    if (seed % 2 == 1) grid.axes[2] *= -1;
    scene.volume = std::make_shared<Volume>(grid, scene.volume->stored());
    scene.camera = {.eye = grid.center() + distance * random.direction(),
                    .target = grid.center(),
                    .fov = 40,
                    .height = seed % 4 < 2 ? 0.0f : 55.0f};
    scene.lighting.enabled = seed % 3 == 0;
    return scene;
}

}  // namespace

TEST_CASE("splatting: it agrees with the reference from any side") {
    const int seed = GENERATE(range(0, 12));
    INFO("seed " << seed);
    const Scene scene = random_scene(seed, 80);
    CHECK(psnr(render_splats(scene), render_reference(scene)) > 35);
}

TEST_CASE("splatting: bands are exactly the rows of the whole picture, even from inside") {
    const int seed = GENERATE(range(0, 8));
    INFO("seed " << seed);
    const Scene scene = random_scene(seed, seed < 4 ? 70 : 9);
    const Splatting how{.kernel = seed % 2 == 0 ? 0.2f : 0.8f};
    const Image whole = render_splats(scene, how);
    std::vector<glm::vec3> joined;
    for (int row = 0; row < scene.size.y; row += 7) {
        const Image band = render_splats(scene, how, row, row + 7);
        joined.insert(joined.end(), band.begin(), band.end());
    }
    CHECK(mean_color(whole) != glm::vec3(0));
    CHECK(std::ranges::equal(joined, whole));
}

TEST_CASE("splatting: a slab has its opacity with any kernel, and from a reduced copy") {
    const Scene scene = scene_of(uniform_volume({21, 100, 21}, 1),
                                 {"size=9,9", "transfer=[[0,1,1,1,0.01]]", "camera.eye=0,200,0",
                                  GENERATE("camera.height=4", "camera.fov=2")});
    const Volume smaller = reduced(*scene.volume, {7, 25, 9});
    for (const Splatting& how : {Splatting{0.6f}, {1.2f}, {.kernel = 0.6f, .stand_in = &smaller}}) {
        CHECK(middle_pixel(render_splats(scene, how)).r == near(0.634f, 0.004f));
    }
}

TEST_CASE("splatting: clip shapes and the gradient's opacity apply, and other modes are refused") {
    Scene scene = SceneFile(lopsided_volume(), {lopsided_view, lopsided_transfer}).load();
    const Image plain = render_reference(scene);
    SECTION("clipped") {
        scene.clip = {ClipPlane{{0, 0, 0}, {1, 0.2f, 0.3f}}, ClipSphere{{0, 0, 0}, 18}};
    }
    SECTION("faded") {
        scene.gradient_opacity = {{{10, 0}, {60, 1}}};
    }
    const Image splats = render_splats(scene);
    CHECK(psnr(splats, render_reference(scene)) > 35);
    CHECK(psnr(splats, plain) < 30);

    scene.shadows = Shadows::rays;
    CHECK(error_of([&] { render_splats(scene); }) == containing("shadows"));
    scene.mode = Mode::mip;
    CHECK(error_of([&] { render_splats(scene); }) == containing("only the mode composite"));
}

TEST_CASE("splatting: a draft has no more voxels than asked for, whatever the volume's shape") {
    for (const Grid& grid :
         {centered_grid({181, 217, 181}, glm::vec3(1)), centered_grid({512, 512, 40}, {1, 1, 6}),
          centered_grid({4000, 4000, 1}, glm::vec3(1))}) {
        const std::size_t count = Grid{draft_size(grid, 50'000)}.count();
        CHECK(count <= 50'000);
        CHECK(count > 35'000);
    }
    CHECK(draft_size(centered_grid({9, 8, 7}, glm::vec3(1)), 50'000) == glm::ivec3(9, 8, 7));
}

// The closed forms of conventions.cpp hold the cpu renderer too.
#ifdef VOXLAB_HAS_HIGHWAY

#include "cpu/cpu_renderer.hpp"

#include <hwy/targets.h>

#include "rays/reference.hpp"
#include "support/catch.hpp"
#include "support/random_scene.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

TEST_CASE("cpu: random scenes are within 40 dB of the reference, on every instruction set") {
    const std::vector<std::int64_t> targets = hwy::SupportedAndGeneratedTargets();
    CpuRenderer cpu;  // One renderer for all, so that anything that it wrongly keeps shows too.
    for (int seed = 0; seed < 200; ++seed) {
        const Scene scene = random_scene(seed);
        const Image expected = render_reference(scene);
        for (const std::int64_t target : targets) {
            hwy::SetSupportedTargetsForTest(target);
            INFO(hwy::TargetName(target) << ", seed " << seed << ": " << describe(scene));
            CHECK(psnr(cpu.render(scene), expected) > 40);
        }
    }
    hwy::SetSupportedTargetsForTest(0);
}

TEST_CASE("cpu: each edit of a scene shows in the next picture") {
    Scene scene = scene_of(lopsided_volume(),
                           {"size=61,47", "lighting=on", "shadows=volume", "shadow_resolution=16"});
    CpuRenderer cpu;
    const auto check = [&] { CHECK(psnr(cpu.render(scene), render_reference(scene)) > 50); };
    scene.transfer.points = {{200, {1, 0, 0, 0}}, {250, {1, 1, 0, 0.9f}}};
    check();
    scene.transfer.points.clear();  // Enough points for the search among them to be used.
    for (int i = 0; i < 40; ++i)
        scene.transfer.points.push_back(
            {6.0f * (i % 4 == 3 ? i - 1 : i), {i % 2, i % 3 == 2, 1, i < 3 ? 0 : 0.03f * (i % 5)}});
    check();
    scene.light.position *= -1;
    check();
}

TEST_CASE("cpu: a band holds the same rows as the whole picture") {
    const Scene scene = scene_of(lopsided_volume(), {"size=61,47", "lighting=on", "jitter=on"});
    CpuRenderer cpu;
    const Image whole = cpu.render(scene);
    const auto from_row_5 = [&](glm::ivec2 pixel) { return whole.at(pixel.x, pixel.y + 5); };
    CHECK(psnr(cpu.render(scene, 5, 42), make_image({61, 37}, from_row_5)) > 60);
}

TEST_CASE("cpu: from so far away that floats lose the box, no sample leaves it") {
    const Volume even = make_volume(Grid{{5, 7, 3}}, [](glm::ivec3) { return 7; });
    Scene scene = scene_of(even, {"size=32,32", "mode=average", "window=0,10", "step=0.3"});
    for (const float distance : {1e5f, 1e7f, 3e7f, 1e8f, 1e9f}) {
        scene.camera = {.eye = distance * glm::vec3(0.3f, -0.9f, 0.2f), .height = 40};
        for (const glm::vec3 pixel : CpuRenderer().render(scene)) {
            CHECK((pixel.r == 0 || glm::abs(pixel.r - 0.7f) < 0.01f));
        }
    }
}

TEST_CASE("cpu: floats keep their precision beside a value that is far larger") {
    const Volume blobs = lopsided_volume();
    const auto with_outlier = [&](glm::ivec3 voxel) {
        return voxel == glm::ivec3(0) ? 1e9f : blobs.at(voxel);
    };
    const Scene scene =
        scene_of(make_volume(blobs.grid(), with_outlier),
                 {"size=61,47", "transfer=[[20, 0, 0, 1, 0], [250, 1, 1, 0, 0.5]]"});
    CHECK(psnr(CpuRenderer().render(scene), render_reference(scene)) > 50);
}

#endif

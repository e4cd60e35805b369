#include "rays/reference.hpp"
#include "support/panes.hpp"
#include "ui/overlay.hpp"
#include "volume/resample.hpp"

using namespace voxlab;

TEST_CASE("13: the chapter is up to date") {
    check_chapter("13");
}

TEST_CASE("13: trilinear steps give the reference's maximum, at any step") {
    const SceneFile file(lopsided_volume(), {lopsided_view, R"("mode": "mip")",
                                             GENERATE(R"("step": 0.5)", R"("step": 3.7)")});
    CHECK(agreement_with_reference("13", file) > 50);
}

TEST_CASE("13: steps can miss a voxel that the traversal finds, and short ones close the gap") {
    const Volume lone = make_volume(centered_grid({3, 9, 3}, glm::vec3(1)),
                                    [](glm::ivec3 v) { return v == glm::ivec3(1, 5, 1); });
    const SceneFile file(lone, {R"("size": [1, 1], "window": [0, 1], "step": 2.6)"});
    // The second sample is 3.9 from the face at y = 8.5, so 0.4 from the voxel's centre.
    const auto grey = [&](const char* sampling, const char* step) {
        return middle_pixel(lesson_picture("13", {file.path(), sampling, step})).r;
    };
    CHECK(grey("sampling=trilinear", "step=2.6") == near(0.6f, rounding));
    CHECK(grey("sampling=nearest", "step=2.6") == 1);
    CHECK(grey("sampling=nearest", "step=3") == 0);
    CHECK(grey("sampling=voxels", "step=3") == 1);

    const SceneFile blobs(lopsided_volume(), {lopsided_view});
    const Image exact = lesson_picture("13", {blobs.path(), "sampling=voxels"});
    const auto agreement = [&](const char* step) {
        return psnr(exact, lesson_picture("13", {blobs.path(), "sampling=nearest", step}));
    };
    CHECK(agreement("step=0.05") > agreement("step=1") + 10);
}

TEST_CASE("13: several rays find how much of a pixel is covered") {
    // The box covers the middle half of the one pixel's width, and all of its height.
    const SceneFile file(uniform_volume({4, 3, 20}, 1),
                         {R"("size": [1, 1], "window": [0, 1], "camera": {"height": 8})"});
    CHECK(middle_pixel(lesson_picture("13", {file.path()})).r == 1);
    CHECK(middle_pixel(lesson_picture("13", {file.path(), "rays=4"})).r == near(0.5f, rounding));
}

TEST_CASE("13: merged voxels and large pixels are those of a smaller volume and picture") {
    const SceneFile file(lopsided_volume(), {lopsided_view, R"("mode": "mip")"});
    CHECK(agreement_with_reference("13", file, {"--plain"}) > 50);

    Scene merged = file.load();
    merged.volume = std::make_shared<Volume>(reduced(*merged.volume, {12, 9, 7}));
    CHECK(psnr(lesson_picture("13", {file.path(), "reduce=3"}), render_reference(merged)) > 50);

    Scene fewer = file.load();
    fewer.size = {24, 18};
    const Image small = render_reference(fewer);
    const Image large =
        make_image({96, 72}, [&](glm::ivec2 p) { return small.at(p.x / 4, p.y / 4); });
    CHECK(psnr(lesson_picture("13", {file.path(), "magnify=4"}), large) > 50);
}

TEST_CASE("13: side by side, each pane is the picture that its title names") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto three = pictures_of("13", file, "360x120"), one = pictures_of("13", file, "120x120");
    const Image samplings = three({"view=samplings", "step=3"});
    const Image rays = three({"view=rays", "step=3", "magnify=8"});
    const char* ways[] = {"sampling=nearest", "sampling=trilinear", "sampling=voxels"};
    const char* counts[] = {"rays=1", "rays=2", "rays=4"};
    for (int i = 0; i < 3; ++i) {
        CHECK(pane_agreement(samplings, {120 * i, 0}, one({ways[i], "step=3"})) > 60);
        CHECK(pane_agreement(rays, {120 * i, 0}, one({counts[i], "step=3", "magnify=8"})) > 60);
    }
}

TEST_CASE("13: the view of a ray marks it in the picture, and shows its samples") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto whole = pictures_of("13", file, "600x329"), one = pictures_of("13", file, "204x204");
    const glm::ivec2 corner(0, 125);

    for (const char* change : {"sampling=voxels", "step=4", "camera.height=60"}) {
        INFO(change);
        const Image picture =
            cut_out(whole({"view=ray", "probe=0.4,0.6", change}), corner, {204, 204});
        CHECK(glm::distance(middle_of_difference(picture, one({change})), {0.4f, 0.6f}) < 0.01f);
    }

    // The diagram has a green dot for each sample, and pink rings where the ray enters and leaves.
    const auto diagram = [&](const char* probe, const char* step) {
        return cut_out(whole({"view=ray", probe, step, "camera.height=90"}), {204, 125},
                       {396, 204});
    };
    const Image dense = diagram("probe=0.5,0.5", "step=4"),
                sparse = diagram("probe=0.5,0.5", "step=12");
    CHECK(count_inked(sparse, ink::green) > 0);
    CHECK(count_inked(dense, ink::green) > 2 * count_inked(sparse, ink::green));
    CHECK(count_inked(dense, ink::pink) > 0);
    const Image missing = diagram("probe=0,0", "step=4");
    CHECK(count_inked(missing, ink::green) + count_inked(missing, ink::pink) == 0);
}

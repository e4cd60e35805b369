#include "support/askew.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// What a view should show, from the ray-box arithmetic of lesson 13.
Image calculated(const Scene& scene, const std::string& view) {
    return make_image(scene.size, [&](glm::ivec2 pixel) {
        const Ray ray = scene.camera.ray_through(pixel_center(pixel, scene.size), scene.aspect());
        const Ray in_box = ray.transformed(scene.grid().world_to_texture());
        const Span span = span_in_box(in_box, glm::vec3(0), glm::vec3(1));
        if (span.empty()) return scene.background;
        if (view == "entry") return in_box.at(span.enter);
        if (view == "exit") return in_box.at(span.exit);
        if (view == "direction") return 0.5f + 0.5f * ray.direction;
        return glm::vec3(span.length() / (2 * scene.grid().radius()));
    });
}

}  // namespace

TEST_CASE("19: the chapter is up to date") {
    check_chapter("19");
}

TEST_CASE("19: entry, exit, direction and length match ray-box arithmetic, however the box lies") {
    const int seed = GENERATE(range(0, 4));
    const SceneFile file = askew_scene(seed, 90);
    for (const std::string view : {"entry", "exit", "direction", "length"}) {
        INFO("seed " << seed << ", " << view);
        const Image picture = lesson_picture("19", {file.path(), "view=" + view});
        // A pixel whose centre is on the outline may fall to either side.
        const auto wrong = [](glm::vec3 error) {
            return error != near(glm::vec3(0), 2 * rounding);
        };
        CHECK(std::ranges::count_if(difference(picture, calculated(file.load(), view)), wrong) < 4);
    }
}

TEST_CASE("19: bytes put an entry point up to a voxel off in a volume of 510, and floats do not") {
    // Each pane is filled by a face of 510 x 2 voxels, and shows twice the error in voxels.
    const SceneFile file(uniform_volume({510, 2, 2}, 1, {1, 255, 255}),
                         {R"("size": [291, 200], "camera": {"eye": [0, 900, 0], "height": 230})"});
    const Image errors = lesson_picture("19", {file.path(), "view=error"});
    std::array<float, 3> largest{};
    for (int x = 0; x < 291; ++x) {
        largest.at(x / 97) = std::max(largest.at(x / 97), errors.at(x, 100).r);
    }
    CHECK(largest[0] == 1);
    CHECK(largest[1] > 0.1f);
    CHECK(largest[1] < 0.55f);  // Twice a half float's step of 1 / 2048.
    CHECK(largest[2] < 0.03f);
}

TEST_CASE("19: without culling, entry and exit are the same and every ray has no length") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto view = [&](const char* name) {
        return lesson_picture("19", {file.path(), "culling=off", name});
    };
    CHECK(view("view=entry") == view("view=exit"));
    CHECK(mean_color(view("view=length")) == glm::vec3(0));
}

TEST_CASE("19: fewer bits bend the directions") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    const auto agreement = [&](const char* storage) {
        return psnr(lesson_picture("19", {file.path(), "view=direction", storage}),
                    calculated(file.load(), "direction"));
    };
    CHECK(agreement("storage=bytes") < agreement("storage=halves"));
    CHECK(agreement("storage=halves") < agreement("storage=floats"));
}

TEST_CASE("19: by itself, the lesson shows the directions") {
    const SceneFile file(lopsided_volume(), {lopsided_view});
    CHECK(psnr(lesson_picture("19", {file.path(), "--plain"}),
               calculated(file.load(), "direction")) > 40);
}

#include <algorithm>
#include <numbers>

#include "base/random.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// A solid, given by how deep inside it each point is, seen along +y. The picture spans 32 units in
/// 96 pixels, and the probes reach 0.14 of the box's radius: 6.3 units.
SceneFile solid(const std::function<float(glm::vec3)>& depth_inside) {
    const Grid grid = centered_grid({52, 60, 29}, {1, 1, 1.5f});
    return {make_volume(grid, [&](glm::ivec3 voxel) { return depth_inside(grid.to_world(voxel)); }),
            {R"("size": [96, 96], "threshold": 0, "background": [1, 0, 0])",
             R"("camera": {"eye": [0, -90, 0], "target": [0, 0, 0], "height": 32})"}};
}

Image openness(const SceneFile& file, Arguments arguments) {
    arguments.insert(arguments.begin(), {file.path(), "view=openness", "strength=1"});
    return lesson_picture("34", arguments);
}

/// The mean over the middle of the pixel column at `x`, in world units.
float at_x(const Image& image, float x) {
    float sum = 0;
    for (int y = 40; y < 56; ++y) sum += image.at(static_cast<int>(48 + 3 * x), y).g;
    return sum / 16;
}

SceneFile inner_corner() {
    return solid([](glm::vec3 point) { return point.y + glm::abs(point.x) - 8; });
}

Image crop(const Image& image, glm::ivec2 corner, glm::ivec2 size) {
    return make_image(size,
                      [&](glm::ivec2 at) { return image.at(corner.x + at.x, corner.y + at.y); });
}

}  // namespace

TEST_CASE("34: the chapter is up to date") {
    check_chapter("34");
}

TEST_CASE("34: a flat wall is not occluded, however it is tilted") {
    const int seed = GENERATE(range(0, 3));
    Random random(seed);
    const glm::vec3 inwards = glm::normalize(glm::vec3(0, 1, 0) + 0.3f * seed * random.direction());
    const SceneFile wall = solid([&](glm::vec3 point) { return glm::dot(point, inwards); });
    const Arguments lens{seed == 1 ? "camera.height=0" : "camera.height=32", "camera.fov=15"};
    for (const char* method : {"method=depth", "method=normals"}) {
        INFO("seed " << seed << ", " << method);
        CHECK(mean_color(openness(wall, {method, "blur=none", lens[0], lens[1]})) ==
              near(glm::vec3(1), 0.005f));
    }
}

TEST_CASE("34: an inner corner is darkened, most in its crease, and an outer one is not") {
    const SceneFile inner = inner_corner();
    const SceneFile outer = solid([](glm::vec3 point) { return point.y - glm::abs(point.x) + 8; });
    for (const char* method : {"method=depth", "method=normals"}) {
        INFO(method);
        const Image corner = openness(inner, {method, "probes=64", "blur=none"});
        // The ideal is a half. Probes avoid grazing directions, and thin cover does not count.
        const float crease = at_x(openness(inner, {method, "radius=0.3"}), 0);
        CHECK((crease >= 0.5f && crease < 0.7f));
        CHECK(at_x(corner, 2) > at_x(corner, 0.5f));
        CHECK(at_x(corner, 8) == near(1.0f, 0.01f));
        CHECK(at_x(openness(outer, {method}), 0) == near(1.0f, 0.01f));
    }
}

TEST_CASE("34: the floor of the hall is open, and the foot of its wall is not") {
    const auto middle = [](const char* target, const char* eye) {
        return middle_pixel(lesson_picture("34", {"orientation", "--size", "64x64", "subject=hall",
                                                  "view=openness", "strength=1", target, eye}))
            .g;
    };
    CHECK(middle("camera.target=0,0,0", "camera.eye=0.5,-2,2") == 1);
    CHECK(middle("camera.target=6.9,2,0", "camera.eye=5,2,2") < 0.8f);
}

TEST_CASE("34: without the range check, a distant wall is darkened round what is in front") {
    const SceneFile file = solid([](glm::vec3 point) {
        return glm::max(point.y - 24, glm::min(-point.x, 3 - glm::abs(point.y + 22)));
    });
    CHECK(at_x(openness(file, {}), 1.5f) == near(1.0f, 0.01f));
    CHECK(at_x(openness(file, {"range_check=off"}), 1.5f) < 0.85f);
}

TEST_CASE("34: both blurs remove the noise, and only the plain one carries shade over an edge") {
    const SceneFile step =
        solid([](glm::vec3 point) { return glm::max(point.y, glm::min(-point.x, point.y + 6)); });
    const auto roughness = [](const Image& image) {
        float sum = 0;
        for (int y = 30; y < 60; ++y) sum += glm::abs(image.at(53, y).g - image.at(53, y + 1).g);
        return sum;
    };
    const Image noisy = openness(step, {"blur=none"}), plain = openness(step, {"blur=plain"});
    const Image aware = openness(step, {"blur=edge_aware"});
    CHECK(roughness(plain) < roughness(noisy) / 5);
    CHECK(roughness(aware) < roughness(noisy) / 5);
    CHECK(at_x(aware, 1.5f) < 0.85f);
    CHECK(at_x(aware, -0.5f) > 0.99f);
    CHECK(at_x(plain, -0.5f) < 0.95f);
}

TEST_CASE("34: a volume with no surface, or of one slice, leaves the background") {
    for (const glm::ivec3 size : {glm::ivec3(5, 3, 2), glm::ivec3(4, 4, 1)}) {
        const SceneFile file(uniform_volume(size, 7),
                             {R"("size": [9, 9], "background": [0.2, 0.4, 0.6])"});
        CHECK(lesson_picture("34", {file.path()}) ==
              Image({9, 9}, glm::vec3(51, 102, 153) / 255.0f));
    }
}

TEST_CASE("34: the threshold chooses the surface") {
    const SceneFile ball = solid([](glm::vec3 point) { return 12 - glm::length(point); });
    const float covered = mean_color(openness(ball, {"threshold=4"})).g;
    CHECK(covered == near(std::numbers::pi_v<float> * 8 * 8 / (32 * 32), 0.01f));
}

TEST_CASE("34: a larger radius carries the shade further, and the strength is a power") {
    const SceneFile corner = inner_corner();
    const Image usual = openness(corner, {});
    CHECK(at_x(openness(corner, {"radius=0.3"}), 4) < at_x(usual, 4) - 0.05f);
    const Image squared = lesson_picture("34", {corner.path(), "view=openness", "strength=2"});
    CHECK(middle_pixel(usual).g < 0.9f);
    CHECK(middle_pixel(squared) == near(middle_pixel(usual) * middle_pixel(usual), 3 * rounding));
}

TEST_CASE("34: four probes give only quarters, which vary along a crease only if they are turned") {
    const SceneFile corner = inner_corner();
    const Image turned = openness(corner, {"probes=4", "blur=none"});
    CHECK(std::ranges::all_of(turned, [](glm::vec3 pixel) {
        return glm::abs(pixel.g - glm::round(4 * pixel.g) / 4) < rounding;
    }));
    const auto row = [](const Image& image, int y) { return crop(image, {0, y}, {96, 1}); };
    CHECK(row(turned, 48) != row(turned, 49));
    CHECK(row(turned, 48) == row(turned, 52));
    const Image unturned = openness(corner, {"probes=4", "blur=none", "turn_probes=off"});
    CHECK(row(unturned, 48) == row(unturned, 49));
    CHECK(row(unturned, 48) != Image({96, 1}, glm::vec3(1)));
}

TEST_CASE("34: each pane is the picture of its own settings, below the title") {
    const SceneFile file = inner_corner();
    const auto panes = [&](int count, Arguments arguments) {
        arguments.insert(arguments.begin(),
                         {file.path(), "--size", fmt::format("{}x96", 96 * count)});
        const Image whole = lesson_picture("34", arguments);
        std::vector<Image> parts(count);
        for (int i = 0; i < count; ++i) parts[i] = crop(whole, {96 * i + 4, 4}, {88, 48});
        return parts;
    };
    const auto alone = [&](const Arguments& arguments) { return panes(1, arguments)[0]; };
    const Image lit = alone({"--plain"}), open = alone({"view=openness"});
    const Image noisy = alone({"view=openness", "blur=none"});
    CHECK(psnr(alone({"view=picture"}), lit) > 55);

    const std::vector<Image> compare = panes(2, {"view=compare"});
    CHECK(psnr(compare[1], lit) > 55);
    CHECK(compare[0].at(10, 24) == near(lit.at(10, 24), rounding));  // Far from the crease.
    CHECK(lit.at(42, 24).g < compare[0].at(42, 24).g - 0.1f);

    const std::vector<Image> stages = panes(4, {"view=stages"});
    // The walls come towards the eye at 45 degrees, and white to black is the box's radius, 45.
    CHECK(stages[0].at(10, 24).g - stages[0].at(40, 24).g == near(10 / 45.0f, 0.01f));
    CHECK(psnr(stages[1], noisy) > 55);
    CHECK(psnr(stages[2], open) > 55);
    CHECK(psnr(stages[3], lit) > 55);

    const std::vector<Image> methods = panes(2, {"view=methods"});
    CHECK(psnr(methods[0], alone({"view=openness", "method=depth"})) > 55);
    CHECK(psnr(methods[1], open) > 55);

    const std::vector<Image> blurs = panes(3, {"view=blurs"});
    CHECK(psnr(blurs[0], noisy) > 55);
    CHECK(psnr(blurs[1], alone({"view=openness", "blur=plain"})) > 55);
    CHECK(psnr(blurs[2], open) > 55);
}

TEST_CASE("34: depth alone loses some of the hall's shade") {
    const auto mean = [](const char* method) {
        return mean_color(lesson_picture("34", {"orientation", "--size", "96x64", "subject=hall",
                                                "view=openness", method}))
            .g;
    };
    CHECK(mean("method=depth") > mean("method=normals") + 0.02f);
}

#include <bit>
#include <limits>

#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// A file of 5x3x2 voxels of 16 bits, whose rows of ten bytes are no multiple of four.
class SmallScan {
public:
    SmallScan(const char* type, const std::function<int(glm::ivec3)>& value_of) {
        const auto voxels = for_all_voxels<std::uint16_t>(Grid{{5, 3, 2}}, value_of);
        const std::string header = fmt::format(
            "NRRD0004\ntype: {}\ndimension: 3\nsizes: 5 3 2\nendian: {}\nencoding: raw\n\n", type,
            std::endian::native == std::endian::little ? "little" : "big");
        write_file(
            folder_ / "scan.nrrd",
            header + std::string(reinterpret_cast<const char*>(voxels.data()), 2 * voxels.size()));
    }

    /// The grey of each voxel of a layer. Each is 21 pixels wide, so a pixel lies on its centre.
    Raster<float> layer(int z, const char* window) const {
        const Image picture =
            lesson_picture("11", {(folder_ / "scan.nrrd").string(), "--size", "137x137", "view=z",
                                  "linear=off", fmt::format("slice_z={}", z), window});
        Raster<float> greys({5, 3});
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 5; ++x) greys.at(x, y) = picture.at(26 + 21 * x, 47 + 21 * y).r;
        }
        return greys;
    }

private:
    TemporaryFolder folder_;
};

float middle_grey(const SceneFile& file, Arguments arguments) {
    arguments.insert(arguments.end(), {file.path(), "--size", "41x41"});
    return middle_pixel(lesson_picture("11", arguments)).r;
}

const Grid uneven = centered_grid({5, 7, 9}, {2, 1.3f, 1});

/// A linear field, as the window of ramp_from_above() shows it.
float ramp_grey(glm::vec3 place) {
    return 0.5f + glm::dot(glm::vec3(3, -2, 4), place) / 50;
}

/// Ten pixels to a unit, with the world's origin at pixel (30, 30).
SceneFile ramp_from_above() {
    return {make_volume(uneven, [](glm::ivec3 v) { return ramp_grey(uneven.to_world(v)); }),
            {R"("window": [0, 1], "size": [61, 61])",
             R"("camera": {"eye": [0, 0, 50], "up": [0, 1, 0], "height": 6.1})"}};
}

}  // namespace

TEST_CASE("11: the chapter is up to date") {
    check_chapter("11");
}

TEST_CASE("11: slice k is read at its centre, and the far face does not leak in, on each axis") {
    const int axis = GENERATE(0, 1, 2);
    const std::string view = fmt::format("view={}", "xyz"[axis]);
    const std::string slice = fmt::format("slice_{}=", "xyz"[axis]);
    const SceneFile file(make_volume(uneven, [&](glm::ivec3 v) { return 10 * v[axis]; }),
                         {R"("window": [0, 100])"});
    CHECK(middle_grey(file, {view, slice + "3"}) == near(0.3f, rounding));
    CHECK(middle_grey(file, {view, slice + "3", "forget_half=on"}) == near(0.25f, rounding));

    // Half a voxel from the first centre, repeat wrapping would mix in the brightest slice.
    const SceneFile leaky(
        make_volume(uneven, [&](glm::ivec3 v) { return v[axis] == uneven.size[axis] - 1; }),
        {R"("window": [0, 1], "background": [1, 1, 1])"});
    const std::string other = fmt::format("view={}", "zzx"[axis]);
    const Image across = lesson_picture("11", {leaky.path(), "--size", "260x260", other});
    // The view is 13 units high, and looks along z with y up, or along x with z up.
    const int wall = 130 - static_cast<int>(uneven.extent()[axis] * 10);
    CHECK((axis == 0 ? across.at(wall + 4, 130) : across.at(130, wall + 4)) == glm::vec3(0));
}

TEST_CASE("11: every voxel of a volume of 5x3x2 comes back exactly") {
    const auto value = [](glm::ivec3 v) { return 8 * (v.x + 5 * v.y + 15 * v.z); };
    const SmallScan scan("uint16", value);
    for (int z = 0; z < 2; ++z) {
        const Raster<float> greys = scan.layer(z, "window=0,255");
        for (int y = 0; y < 3; ++y) {
            for (int x = 0; x < 5; ++x) CHECK(greys.at(x, y) == near(value({x, y, z}) / 255.0f));
        }
    }
}

TEST_CASE("11: twelve-bit values stay apart and reach white, and CT air is the darkest") {
    const SmallScan twelve("uint16", [](glm::ivec3 v) {
        return std::array{0, 2048, 2049, 4094, 4095}.at(v.x);
    });
    const Raster<float> middle = twelve.layer(0, "window=2048,2049");
    CHECK(middle.at(1, 1) == near(0.0f, 0.04f));
    CHECK(middle.at(2, 1) == near(1.0f, 0.04f));
    CHECK(twelve.layer(0, "window=4094,4095").at(4, 1) == 1);

    const SmallScan ct("int16", [](glm::ivec3 v) { return 500 * v.x - 1000; });
    const Raster<float> greys = ct.layer(0, "window=-1000,1000");
    for (int x = 0; x < 5; ++x) CHECK(greys.at(x, 1) == near(x / 4.0f, rounding));
}

TEST_CASE("11: NaN, infinite and constant voxels all give a finite grey") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const float infinity = std::numeric_limits<float>::infinity();
    const auto greys = [](std::vector<float> voxels) {
        const SceneFile file({Grid{{4, 1, 1}}, std::move(voxels)}, {R"("window": [-1, 4])"});
        return glm::vec2(middle_grey(file, {"view=x", "slice_x=0"}),
                         middle_grey(file, {"view=x", "slice_x=3"}));
    };
    CHECK(greys({nan, 1, 2, 3}) == near(glm::vec2(0.4f, 0.8f), rounding));
    CHECK(greys({infinity, 1, 3, 2}) == near(glm::vec2(0.8f, 0.6f), rounding));
    CHECK(greys({2, 2, 2, 2}) == near(glm::vec2(0.6f), rounding));
    CHECK(greys({nan, nan, nan, nan}) == near(glm::vec2(0.2f), rounding));
}

TEST_CASE("11: the tilted plane shows a linear field as its closed form, in world units") {
    const glm::vec3 rise(3, -2, 4);
    const SceneFile file(
        make_volume(uneven, [&](glm::ivec3 v) { return glm::dot(rise, uneven.to_world(v)); }),
        {R"("window": [-25, 25], "size": [61, 61], "camera": {"eye": [0, 0, 50], "up": [0, 1, 0], "height": 6.1})"});
    const Image picture = lesson_picture("11", {file.path(), "planes=tilted", "tilt=45,60"});
    for (const glm::ivec2 pixel : {glm::ivec2(0, 0), {20, 10}, {-15, 22}, {8, -25}}) {
        const glm::vec2 across = glm::vec2(pixel) / 10.0f;
        const glm::vec3 place(across, -glm::dot(across, glm::vec2(0.5f, 0.866f)));
        CHECK(picture.at(30 + pixel.x, 30 + pixel.y).r ==
              near(0.5f + glm::dot(rise, place) / 50, 2 * rounding));
    }
}

TEST_CASE("11: one volume stored in two orientations gives the same picture") {
    const Volume plain = lopsided_volume();
    Grid grid = plain.grid();
    grid.origin = grid.to_world({grid.size.x - 1, 0, 0});
    grid.axes[0] *= -1;
    const Volume mirrored = make_volume(grid, [&](glm::ivec3 v) {
        return plain.at({grid.size.x - 1 - v.x, v.y, v.z});
    });
    const std::vector<std::string> keys{R"("size": [320, 200], "window": [10, 200])",
                                        R"("camera": {"eye": [55, -80, 40]})"};
    CHECK(psnr(lesson_picture("11", {SceneFile(plain, keys).path(), "view=all"}),
               lesson_picture("11", {SceneFile(mirrored, keys).path(), "view=all"})) > 40);
}

TEST_CASE("11: a side past the driver's limit is reduced, with a notice") {
    const SceneFile file(
        make_volume(centered_grid({40'000, 2, 2}, {1e-4f, 1, 1}), [](glm::ivec3 v) { return v.x; }),
        {R"("window": [0, 40000])"});
    CHECK(middle_grey(file, {"view=x", "slice_x=30000"}) == near(0.75f, rounding));
    CHECK(run_program(lesson_command("11", {file.path(), "--frames", "1"})).errors ==
          containing("GL_MAX_3D_TEXTURE_SIZE"));
}

TEST_CASE("11: of the planes that are chosen, the nearest is seen") {
    const SceneFile file = ramp_from_above();
    // The free plane is below the level one at the first pixel, and above it at the second.
    const glm::ivec2 pixel = GENERATE(glm::ivec2(20, 10), glm::ivec2(-15, -22));
    const glm::vec2 across = glm::vec2(pixel) / 10.0f;
    const float height = -glm::dot(across, glm::vec2(0.5f, 0.866f));
    const auto seen = [&](const char* argument) {
        return lesson_picture("11", {file.path(), "tilt=45,60", argument})
            .at(30 + pixel.x, 30 + pixel.y);
    };
    const auto tinted = [](float grey, glm::vec3 rim) {
        return grey * glm::mix(glm::vec3(1), rim, 0.6f);
    };
    const glm::vec3 level = tinted(ramp_grey({across, 0}), {0.36f, 0.7f, 1});
    const glm::vec3 tilted = tinted(ramp_grey({across, height}), {1, 0.66f, 0.2f});
    CHECK(seen("planes=orthogonal") == near(level, 2 * rounding));
    CHECK(seen("planes=tilted") == near(tilted, 2 * rounding));
    CHECK(seen("planes=both") == near(height > 0 ? tilted : level, 2 * rounding));

    // By itself, the lesson draws the free plane alone, and does not tint it.
    CHECK(seen("--plain") == near(glm::vec3(ramp_grey({across, height})), 2 * rounding));
}

TEST_CASE("11: the view tilted looks squarely at the free plane") {
    const Image picture =
        lesson_picture("11", {ramp_from_above().path(), "view=tilted", "tilt=30,90"});
    for (const glm::ivec2 pixel : {glm::ivec2(0, 0), {12, 5}, {-9, -14}}) {
        const glm::vec2 across = glm::vec2(pixel) * (13 / 0.85f / 61);
        const glm::vec3 place(across.x, 0.866f * across.y, -0.5f * across.y);
        CHECK(picture.at(30 + pixel.x, 30 + pixel.y).r == near(ramp_grey(place), 2 * rounding));
    }
}

TEST_CASE("11: hide_black shows the background through black, and through nothing else") {
    const SceneFile file(uniform_volume({5, 5, 5}, 0), {R"("background": [1, 1, 1])"});
    CHECK(middle_grey(file, {"planes=tilted", "window=1,2"}) == 1);
    CHECK(middle_grey(file, {"planes=tilted", "window=1,2", "hide_black=off"}) == 0);
    CHECK(middle_grey(file, {"planes=tilted", "window=-1,4"}) == near(0.2f, rounding));
}

TEST_CASE("11: between two centres, the filter mixes them or takes the nearer") {
    const SceneFile file(make_volume(uneven, [](glm::ivec3 v) { return 10 * v.x; }),
                         {R"("window": [0, 100], "size": [130, 130])"});
    const auto grey = [&](const char* linear) {  // Three eighths of the way from voxel 2 to 3.
        return lesson_picture("11", {file.path(), "view=z", linear}).at(72, 65).r;
    };
    CHECK(grey("linear=on") == near(0.2375f, rounding));
    CHECK(grey("linear=off") == near(0.2f, rounding));
}

TEST_CASE("11: a side_limit of half the side makes each texel the mean of two voxels") {
    const SceneFile file(
        {Grid{{8, 1, 1}, {1, 8, 8}}, std::vector<float>{0, 0, 20, 40, 60, 80, 100, 100}},
        {R"("window": [0, 100])"});
    for (const char* slice : {"slice_x=2", "slice_x=3"}) {
        CHECK(middle_grey(file, {"view=x", "linear=off", "side_limit=4", slice}) ==
              near(0.3f, rounding));
    }
}

#include "formats/dat.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

/// A .dat file whose slices across z hold these values.
class LayersFile {
public:
    explicit LayersFile(const std::vector<int>& values) {
        const Grid grid{{5, 3, std::ssize(values)}};
        write_dat(make_volume(grid, [&](glm::ivec3 voxel) { return values[voxel.z]; }), path());
    }

    float grey(Arguments arguments) const {
        arguments.insert(arguments.end(), {path(), "view=z", "--size", "150x150"});
        return middle_pixel(lesson_picture("05", arguments)).r;
    }

private:
    std::string path() const { return (folder_ / "layers.dat").string(); }

    TemporaryFolder folder_;
};

}  // namespace

TEST_CASE("05: the chapter is up to date") {
    check_chapter("05");
}

TEST_CASE("05: the small head is the file that the chapter describes") {
    const Path file = course_folder() / "datasets/small_head.dat";
    CHECK(read_dat(file).size() == glm::ivec3(76, 94, 106));
    CHECK(read_dat(file).range().high <= 4095);
    CHECK(std::filesystem::file_size(file) == 1'514'534);
}

TEST_CASE("05: 4095 in twelve bits is exactly white, and a sixteenth of it if left unscaled") {
    const LayersFile file({0, 4095});
    CHECK(file.grey({"z=1", "level=4094.5", "width=1"}) == 1);
    CHECK(file.grey({"z=1", "level=2047.5", "width=4095", "texels=unscaled"}) ==
          near(0.0625f, rounding));
}

TEST_CASE("05: 2048 and 2049 stay apart in 16 bits, and merge in 8") {
    const LayersFile file({2048, 2049});
    // A window four values wide puts them a quarter apart, give or take half a 16-bit level each.
    CHECK(file.grey({"z=0", "level=2048", "width=4"}) == near(0.5f, 0.01f));
    CHECK(file.grey({"z=1", "level=2048", "width=4"}) == near(0.75f, 0.01f));
    CHECK(file.grey({"z=0", "level=2048", "width=40", "texels=8_bits"}) ==
          file.grey({"z=1", "level=2048", "width=40", "texels=8_bits"}));
}

TEST_CASE("05: the window is a ramp from black to white, wherever it lies") {
    const LayersFile file({1000, 1059, 1200});
    CHECK(file.grey({"z=0", "level=1064", "width=100"}) == 0);
    CHECK(file.grey({"z=1", "level=1064", "width=100"}) == near(0.45f, rounding));
    CHECK(file.grey({"z=2", "level=1064", "width=100"}) == 1);
    CHECK(file.grey({"z=0", "level=0", "width=10000"}) == near(0.6f, rounding));
    CHECK(file.grey({"z=2", "level=1100", "width=0"}) == 1);
}

TEST_CASE("05: slice 3 across each axis holds layer 3, also of negative values") {
    for (int axis = 0; axis < 3; ++axis) {
        const SceneFile file(make_volume(Grid{{5, 7, 6}, {1, 2, 3}},
                                         [&](glm::ivec3 v) { return 10 * v[axis] - 1000; }),
                             {R"("size": [31, 31])"});
        const char name = "xyz"[axis];
        const Image picture =
            lesson_picture("05", {file.path(), fmt::format("view={}", name),
                                  fmt::format("{}=3", name), "level=-950", "width=100"});
        CHECK(middle_pixel(picture).r == near(0.3f, rounding));
    }
}

TEST_CASE("05: slices keep their proportions in the world") {
    // 10 by 20 units, in a picture that is 21 units high at 10 pixels to the unit.
    const SceneFile file(uniform_volume({10, 5, 1}, 1, {1, 4, 1}), {R"("size": [210, 210])"});
    CHECK(mean_color(lesson_picture("05", {file.path()})).r == near(100 * 200 / 44100.0f, 1e-3f));
}

TEST_CASE("05: a scan stored the other way round gives the same slices") {
    const Volume volume = lopsided_volume();
    Grid flipped = volume.grid();
    flipped.origin = flipped.to_world(flipped.size - 1);
    flipped.axes = glm::mat3(-1);
    const SceneFile first(volume, {R"("size": [60, 60])"});
    const SceneFile second(
        make_volume(flipped, [&](glm::ivec3 v) { return volume.at(flipped.size - 1 - v); }),
        {R"("size": [60, 60])"});
    for (const char* view : {"view=x", "view=y", "view=z"}) {
        CHECK(psnr(lesson_picture("05", {first.path(), view}),
                   lesson_picture("05", {second.path(), view})) > 55);
    }
}

TEST_CASE("05: the histogram is that of the whole volume") {
    const auto with_last_layer = [](float value) {
        const auto layers = [&](glm::ivec3 v) { return v.z == 4 ? value : 100.0f * (v.z % 2); };
        const SceneFile file(make_volume(Grid{{5, 5, 5}}, layers), {R"("size": [400, 400])"});
        const Image picture =
            lesson_picture("05", {file.path(), "view=all", "level=50", "width=100"});
        return picture.at(62 + 320 * 3 / 10, 55);  // On the axis from 0 to 100, at 30.
    };
    CHECK(with_last_layer(30.2f).r > with_last_layer(70).r + 0.2f);
}

TEST_CASE("05: without its exhibit it cuts the same slices") {
    const SceneFile file(lopsided_volume(), {R"("size": [60, 60])"});
    for (const std::string axis : {"x", "y", "z"}) {
        const Image plain =
            lesson_picture("05", {file.path(), "--plain", "axis=" + axis, "level=50", "width=80"});
        CHECK(
            (plain == lesson_picture("05", {file.path(), "view=" + axis, "level=50", "width=80"})));
    }
}

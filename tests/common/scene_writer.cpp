// A scene that is saved must come back as it was.
#include "scene_file/scene_writer.hpp"

#include "formats/volume_file.hpp"
#include "support/catch.hpp"
#include "support/random_scene.hpp"
#include "support/volumes.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

Input saved_and_loaded(const Input& input, const Path& file) {
    write_file(file, scene_file_text(input.scene, input.origin, file.parent_path()));
    return load_input(file.string());
}

}  // namespace

TEST_CASE("saving: random scenes come back exactly") {
    const TemporaryFolder folder;
    for (int seed = 0; seed < 100; ++seed) {
        Input input{.scene = random_scene(seed), .origin = {.file = folder / "volume.nrrd"}};
        write_file(input.origin.file, nrrd_bytes(*input.scene.volume));
        const Scene back = saved_and_loaded(input, folder / "scene.json").scene;

        // Only what has no effect may differ.
        Scene& scene = input.scene;
        if (scene.camera.parallel()) scene.camera.fov = back.camera.fov;
        if (!scene.light_has_place()) scene.light.position = back.light.position;
        scene.volume = back.volume;
        INFO("seed " << seed);
        CHECK(describe(back) == describe(scene));
    }
}

TEST_CASE(
    "saving: a data set is named so that no folder hides it, and plain defaults are left out") {
    const TemporaryFolder folder;
    fs::create_directory(folder / "orientation");
    const Input input = load_input("Orientation");
    const std::string text = scene_file_text(input.scene, input.origin, folder.path());
    CHECK(text == containing(R"("volume": "data:orientation")"));
    CHECK_FALSE(text == containing("jitter"));
    CHECK(describe(saved_and_loaded(input, folder / "a.json").scene) == describe(input.scene));
}

TEST_CASE("saving: a scene, its bare voxels and its mesh can be moved together") {
    const TemporaryFolder folder;
    const Path project = folder / "project", odd = project / R"(é 体 "1")";
    fs::create_directories(odd);
    fs::create_directories(project / "scenes");
    write_file(odd / "voxels", std::string(30, '\7'));
    write_file(odd / "a.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n");
    write_file(odd / "first.json",
               R"({"volume": "./voxels", "raw": "5x3x2,uint8", "meshes": [{"file": "a.obj"}]})");
    saved_and_loaded(load_input((odd / "first.json").string()), project / "scenes/second.json");

    fs::rename(project, folder / "moved");
    const Scene scene = load_input((folder / "moved/scenes/second.json").string()).scene;
    CHECK(scene.volume->size() == glm::ivec3(5, 3, 2));
    CHECK(scene.meshes.at(0).triangles->triangles.size() == 1);
}

TEST_CASE("reading: progress rises to 1, and whoever is told of it can give up") {
    const TemporaryFolder folder;
    write_volume(uniform_volume({100, 100, 100}, 1), folder / "a.nrrd");
    std::vector<float> told;
    read_volume(folder / "a.nrrd", {.progress = [&](float part) { told.push_back(part); }});
    REQUIRE(told.size() > 2);
    CHECK(std::ranges::is_sorted(told));
    CHECK(told.back() == near(1.0f));
    CHECK(error_of([&] {
              read_volume(folder / "a.nrrd", {.progress = [](float) { fail("enough"); }});
          }) == containing("enough"));
}

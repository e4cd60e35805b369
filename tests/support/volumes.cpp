#include "support/volumes.hpp"

#include "base/text.hpp"
#include "scene_file/input.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/assignments.hpp"

namespace voxlab {

Volume lopsided_volume() {
    const Grid grid = centered_grid({37, 29, 23}, {1, 1.3f, 1.7f});
    return make_volume(grid, [&](glm::ivec3 voxel) {
        const auto blob = [&](glm::vec3 center, float radius) {
            return glm::exp(-glm::pow(glm::distance(grid.to_world(voxel), center) / radius, 2.0f));
        };
        return 100 * blob({-6, 6, -6}, 9) + 170 * blob({8, -6, -4}, 6) +
               250 * blob({-3, -5, 10}, 5);
    });
}

Volume uniform_volume(glm::ivec3 size, float value, glm::vec3 spacing) {
    return make_volume(centered_grid(size, spacing), [=](glm::ivec3) { return value; });
}

Scene scene_of(Volume volume, const std::vector<std::string>& assignments) {
    Scene scene = default_scene(std::move(volume));
    const Settings settings = scene_settings(scene);
    for (const std::string& assignment : assignments) apply_assignment(settings, assignment);
    return scene;
}

std::string nrrd_bytes(const Volume& volume) {
    const Grid& grid = volume.grid();
    const glm::mat4 to_world = grid.voxel_to_world();
    const auto column = [&](int i) {
        return fmt::format("({},{},{})", to_world[i].x, to_world[i].y, to_world[i].z);
    };
    const auto values = for_all_voxels<float>(grid, [&](glm::ivec3 v) { return volume.at(v); });
    return fmt::format(
               "NRRD0004\ntype: float\ndimension: 3\nsizes: {} {} {}\nspace: {}\n"
               "space directions: {} {} {}\nspace origin: {}\nendian: little\nencoding: raw\n\n",
               grid.size.x, grid.size.y, grid.size.z, grid.anatomical ? "LPS" : "3D-right-handed",
               column(0), column(1), column(2), column(3)) +
           std::string(reinterpret_cast<const char*>(values.data()), 4 * values.size());
}

SceneFile::SceneFile(const Volume& volume, const std::vector<std::string>& keys) {
    write_file(folder_ / "volume.nrrd", nrrd_bytes(volume));
    write_file(path(),
               R"({"volume": "volume.nrrd")" + (keys.empty() ? "" : ", " + join(keys)) + "}");
}

Scene SceneFile::load() const {
    return load_input(path()).scene;
}

}  // namespace voxlab

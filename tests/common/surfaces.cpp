// Isosurfaces on the CPU: by ray, and as triangles.
#include <glm/gtc/constants.hpp>
#include <map>

#include "base/random.hpp"
#include "geometry/marching_cubes.hpp"
#include "rays/isosurfaces.hpp"
#include "scene_file/obj.hpp"
#include "support/catch.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

namespace {

Volume ball(glm::ivec3 size, glm::vec3 spacing) {
    const Grid grid = centered_grid(size, spacing);
    return make_volume(grid, [&](glm::ivec3 voxel) { return -glm::length(grid.to_world(voxel)); });
}

/// Closed and consistently wound: each edge is run along as often one way as the other.
bool is_watertight(const TriangleMesh& mesh) {
    std::map<std::pair<unsigned, unsigned>, int> balance;
    for (const glm::uvec3 triangle : mesh.triangles) {
        for (int i = 0; i < 3; ++i) {
            const unsigned from = triangle[i], to = triangle[(i + 1) % 3];
            balance[std::minmax(from, to)] += from < to ? 1 : -1;
        }
    }
    return std::ranges::all_of(balance, [](const auto& edge) { return edge.second == 0; });
}

}  // namespace

TEST_CASE("isosurfaces: a ray finds a sphere to a hundredth of a voxel") {
    const Scene scene = scene_of(ball({87, 85, 83}, glm::vec3(1)), {"step=1.7"});
    Random random(1);
    for (int i = 0; i < 100; ++i) {
        const glm::vec3 eye = 100.0f * random.direction();
        const RaySamples samples(scene, {eye, glm::normalize(random.vector(-15, 15) - eye)});
        int crossings = 0;
        for (const Sample& sample : samples) {
            for_each_crossing(samples, sample.segment, {{-40}}, [&](const Isosurface&) {
                CHECK(glm::length(samples.ray().at(
                          refine_crossing(samples, sample.segment, -40))) == near(40.0f, 0.01f));
                ++crossings;
            });
        }
        CHECK(crossings == 2);
    }
}

TEST_CASE("marching cubes: a sphere is watertight, faces outwards, and has the right area") {
    const TriangleMesh mesh = marching_cubes(ball({45, 37, 29}, {1, 1.2f, 1.5f}), -18.3f);
    CHECK(is_watertight(mesh));
    CHECK(std::ssize(mesh.positions) - std::ssize(mesh.triangles) / 2 == 2);  // Euler: V - E + F

    float area = 0, volume = 0;
    for (const glm::uvec3 triangle : mesh.triangles) {
        const glm::vec3 a = mesh.positions[triangle.x];
        const glm::vec3 twice =
            glm::cross(mesh.positions[triangle.y] - a, mesh.positions[triangle.z] - a);
        area += glm::length(twice) / 2;
        volume += glm::dot(a, twice) / 6;
    }
    const float exact = 4 * glm::pi<float>() * 18.3f * 18.3f;
    CHECK(area == Approx(exact).epsilon(0.003));
    CHECK(volume == Approx(exact * 18.3f / 3).epsilon(0.005));
    CHECK(glm::normalize(mesh.normals[7]) == near(glm::normalize(mesh.positions[7]), 0.01f));
}

TEST_CASE("marching cubes: pure noise, with all its ambiguous cubes, is watertight too") {
    const int seed = GENERATE(range(0, 5));
    const Volume noise = make_volume(Grid{{16, 15, 14}}, [&](glm::ivec3 voxel) {
        const bool inner = voxel == glm::clamp(voxel, glm::ivec3(1), glm::ivec3(14, 13, 12));
        return inner ? random_at(voxel + 100 * seed) : 0;
    });
    const TriangleMesh mesh = marching_cubes(noise, 0.5f);
    CHECK(mesh.triangles.size() > 1000);
    CHECK(is_watertight(mesh));
}

TEST_CASE("obj: faces of any size and spelling are read, and faults name their line") {
    const TemporaryFolder folder;
    const auto read = [&](const std::string& text) {
        write_file(folder / "a.obj", text);
        return read_obj(folder / "a.obj");
    };
    const std::string square =
        "\xEF\xBB\xBFv 0 0 0\r\nv 2 0 0\r\n\r\nv  2 1 0 # here\r\nv 0 1 0\r\nvn 0 1 0\r\nusemtl "
        "x\r\n";
    const TriangleMesh mesh = read(square + "f 1 2/7 3 4\r\nf -4//1 -3/1/1 -2//-1");
    CHECK(mesh.triangles == std::vector<glm::uvec3>{{0, 1, 2}, {0, 2, 3}, {4, 5, 6}});
    CHECK(mesh.positions[6] == glm::vec3(2, 1, 0));
    CHECK(glm::normalize(mesh.normals[0]) == glm::vec3(0, 0, 1));
    CHECK(mesh.normals[6] == glm::vec3(0, 1, 0));

    CHECK(error_of([&] { read(square + "f 1 2 5"); }) ==
          containing("a.obj: line 8: it names number 5 of only 4"));
    CHECK(error_of([&] { read("v 1,5 0 0"); }) == containing("'1,5' is not a number"));
    CHECK(error_of([&] { read(square); }) == containing("has no faces"));
}

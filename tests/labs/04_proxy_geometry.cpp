// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "04_proxy_geometry/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 04: starters, solutions and mistakes get what they should") {
    check_lab("04");
}

TEST_CASE("lab 04: its solutions pass in the sandbox") {
    check_lab_in_sandbox("04");
}

TEST_CASE("lab 04: the solution gives values worked by hand") {
    const lab::Tetrahedron corners{{{0, 0, 0}, {4, 0, 0}, {0, 4, 0}, {0, 0, 4}}};
    CHECK(lab::cut(corners, {{0, 0, 1}, 3}) ==
          std::vector<glm::vec3>{{0, 0, 3}, {1, 0, 3}, {0, 1, 3}});
    CHECK(lab::cut(corners, {{0, 0, 1}, 0}).size() == 3);

    const std::vector<glm::vec3> square =
        lab::in_order({{5, 0, 0}, {5, 1, 1}, {5, 1, 0}, {5, 0, 1}}, {-1, 0, 0});
    for (int i = 0; i < 4; ++i)
        CHECK(glm::cross(square[(i + 1) % 4] - square[i], square[(i + 2) % 4] - square[i]).x == -1);

    const lab::Tetrahedron in_texture{{{1, 1, 1}, {0, 1, 1}, {1, 1, 0}, {1, 0.5f, 1}}};
    CHECK(lab::texture_coordinates({1, 1, 2}, corners, in_texture) ==
          near(glm::vec3(0.75f, 0.75f, 0.75f)));

    const std::array<float, 4> row{-9, -4, -6, 8};
    const auto volume = [&] { return Texture(glm::ivec3(4, 1, 1), GL_R32F, row.data()); };
    CHECK(solution_gives("04", "4_slab.glsl", "slab_maximum(v, vec3(0.5), vec3(0.5, 0, 0), 2)", 1,
                         "uniform sampler3D v;", {{"v", volume}})
              .r == near(-4.0f));
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "01_first_pixels/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 01: starters, solutions and mistakes get what they should") {
    check_lab("01");
}

TEST_CASE("lab 01: its solutions pass in the sandbox") {
    check_lab_in_sandbox("01");
}

TEST_CASE("lab 01: the solution gives values worked by hand") {
    const auto wall = lab::paint_bricks({8, 8}, {2, 2, 0.25f, glm::vec3(0), glm::vec3(1)});
    CHECK(glm::vec4(wall.at({0, 1}).r, wall.at({2, 1}).r, wall.at({0, 5}).r, wall.at({2, 5}).r) ==
          glm::vec4(1, 0, 0, 1));

    const std::vector<lab::Vertex> square = lab::prism_walls(4, 2, 3);
    REQUIRE(square.size() == 24);
    CHECK(square[2].position == near(glm::vec3(0, 2, 3)));
    CHECK(square[2].in_texture == glm::vec2(0.25f, 1));

    const Camera camera{{1, -4, 3}, {2, 1, 0}};
    const glm::vec4 point(3, 5, 7, 1);
    CHECK(lab::view_matrix(camera.eye, camera.target, 0) * point == near(camera.view() * point));
    // Rolled a quarter turn counter-clockwise, the camera has the sky on its right.
    CHECK(lab::view_matrix({0, -1, 0}, {0, 0, 0}, glm::half_pi<float>()) * glm::vec4(0, 0, 1, 0) ==
          near(glm::vec4(1, 0, 0, 0)));
    CHECK(lab::under({1, 0, 0, 0.5f}, {0, 0, 1, 0.5f}) ==
          near(glm::vec4(2 / 3.0f, 0, 1 / 3.0f, 0.75f)));
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "07_gpu_raycaster/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 07: starters, solutions and mistakes get what they should") {
    check_lab("07");
}

TEST_CASE("lab 07: its solutions pass in the sandbox") {
    check_lab_in_sandbox("07");
}

TEST_CASE("lab 07: the solution gives values worked by hand") {
    // Ten units of red in front of ten of green, each with an opacity of 0.1 a unit.
    const std::string two_layers = R"(
        float intensity_at(vec3 p) { return p.x < 0.5 ? 0.5 : 0.9; }
        vec4 material_at(vec3 p) { return vec4(p.x < 0.5, p.x >= 0.5, 0, 0.1); }
        float world_length(vec3 v) { return 20.0 * length(v); }
        float opacity_unit() { return 1.0; })";
    const float passed = std::pow(0.9f, 10.0f);
    CHECK(solution_gives("07", "3_back_to_front.glsl",
                         "back_to_front(vec3(0), vec3(1, 0, 0), 2.6, vec3(0, 0, 1))", 3,
                         two_layers) ==
          near(glm::vec4(1 - passed, passed * (1 - passed), passed * passed, 0), 1e-3f));

    const float red = 0.6f * (1 - passed), green = (1 - red) * (1 - passed);
    CHECK(solution_gives("07", "4_mida.glsl", "mida(vec3(0), vec3(1, 0, 0), 6)", 4, two_layers) ==
          near(glm::vec4(red, green, 0, red + green), 1e-3f));
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 08: starters, solutions and mistakes get what they should") {
    check_lab("08");
}

TEST_CASE("lab 08: its solutions pass in the sandbox") {
    check_lab_in_sandbox("08");
}

TEST_CASE("lab 08: the solution gives values worked by hand") {
    const Lab hunt = find_lab("08");
    const lab::Voxels ramp = lab::make_array(
        {4, 4, 4}, glm::vec3(1), [](glm::ivec3 voxel) { return 10.0f * voxel.z - 500; });
    lab::Trial trial(0, nullptr, hunt.solution_folder(), -1);
    lab::GlslTrial shader(trial, hunt.name, "raycaster.glsl",
                          "vec4 classify(float value) { return vec4(1, 0, 0, 0.1); }");
    const Texture volume = lab::upload(ramp);
    shader.set_uniforms = [&](const Shader& program) {
        program.set("volume", volume);
        program.set("spacing", glm::vec3(2, 2, 5));
        program.set("region_max", glm::vec3(6, 6, 15));
        program.set("step_in_voxels", 0.7f);
        program.set("background", glm::vec3(0, 0, 1));
    };
    const auto gives = [&](const char* expression) {
        return glm::vec3(shader.run(expression, 3, {1, 1}).at({0, 0}));
    };
    CHECK(gives("vec3(value_at(vec3(2, 2, 10)))").x == near(-480.0f, 0.01f));
    CHECK(gives("gradient_at(vec3(2, 2, 7))") == near(glm::vec3(0, 0, 2), 0.01f));
    CHECK(gives("cast_ray(vec3(2, 1, 1), vec3(1, 0, 0))") ==
          near(glm::vec3(0.19f, 0, 0.81f), 1e-3f));  // two units from inside
}

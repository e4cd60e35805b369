// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 09: starters, solutions and mistakes get what they should") {
    check_lab("09");
}

TEST_CASE("lab 09: its solutions pass in the sandbox") {
    check_lab_in_sandbox("09");
}

TEST_CASE("lab 09: the solution gives values worked by hand") {
    CHECK(
        solution_gives("09", "1_gaussian.glsl",
                       "gaussian_weight(vec2(0.3, 0.4), vec2(0), vec2(0.5, 0.01), atan(0.4, 0.3))")
            .r == near(0.6065f, 1e-3f));
    CHECK(solution_gives("09", "2_secant.glsl", "secant_hit(vec2(1, 3), vec2(1, 9), 4.0, 1)", 1,
                         "float field(float t) { return t * t; }")
              .r == near(1.9474f, 1e-3f));

    // With a side at 45 degrees, the cone's radius is its height.
    const auto span = [](const std::string& ray) {
        return glm::vec2(solution_gives(
            "09", "3_cone.glsl",
            "span_in_cone(" + ray + ", vec3(0), vec3(0, 0, 1), radians(45.0), 9.0)", 2));
    };
    CHECK(span("vec3(2, 0, -5), vec3(0, 0, 1)") == near(glm::vec2(7, 14), 1e-3f));
    CHECK(span("vec3(2, 0, 12), vec3(0, 0, -1)") == near(glm::vec2(3, 10), 1e-3f));
    CHECK(span("vec3(-7, 0, 0), vec3(0.96, 0, 0.28)") ==
          near(glm::vec2(7 / 1.24f, 7 / 0.68f), 1e-3f));

    CHECK(solution_gives("09", "4_illustration.glsl",
                         "illustrate(vec3(1), vec3(0, 0, -3), vec3(0, 0, 1), vec3(0, 0, 1))",
                         3) == near(glm::vec4(1.05f, 0.95f, 0.6f, 0)));
}

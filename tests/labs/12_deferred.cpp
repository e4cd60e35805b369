// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include <glm/gtc/matrix_transform.hpp>

#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 12: starters, solutions and mistakes get what they should") {
    check_lab("12");
}

TEST_CASE("lab 12: its solutions pass in the sandbox") {
    check_lab_in_sandbox("12");
}

TEST_CASE("lab 12: the solution gives values worked by hand") {
    const glm::mat4 projection = glm::perspective(0.7f, 1.5f, 1.0f, 20.0f),
                    inverse = glm::inverse(projection);
    const glm::vec4 position(1, -2, -7, 1), clip = projection * position;
    const glm::vec3 window = glm::vec3(clip) / clip.w / 2.0f + 0.5f;
    const std::string call =
        fmt::format("position_from_depth({}, {}, mat4({}, {}, {}, {})), 1",
                    lab::glsl(glm::vec2(window)), lab::glsl(window.z), lab::glsl(inverse[0]),
                    lab::glsl(inverse[1]), lab::glsl(inverse[2]), lab::glsl(inverse[3]));
    CHECK(solution_gives("12", "1_position.glsl", call, 4) == near(position, 1e-3f));

    CHECK(solution_gives("12", "2_spot.glsl",
                         "spot_light(Spot(vec3(0, 3, 4), vec3(0, 0, -1), vec2(0.7, 0.9), "
                         "vec3(50)), vec3(0), vec3(0, 0, 1))",
                         3)
              .r == near(1.6f));

    // The filter's straight lines between texels that hold x².
    const std::string squares =
        "vec3 fetch(vec2 p) { float i = floor(p.x); return vec3(mix(i * i, (i + 1.0) * (i + 1.0), "
        "p.x - i)); }";
    CHECK(solution_gives("12", "3_blur.glsl", "blur(vec2(0), vec2(1, 0), 1.0, vec4(4, 3, 2, 1))", 3,
                         squares)
              .r == near(2.0f * (4 + 12 + 18 + 16), 1e-3f));

    const std::string stair =
        "Surface surface_at(ivec2 p) { return Surface(vec3(p, p.x > 0), vec3(0, 0, 1)); }";
    CHECK(solution_gives("12", "4_outline.glsl",
                         "outline(ivec2(-1, 0), 0.5, 0.5), outline(ivec2(0), 0.5, 0.5), "
                         "outline(ivec2(1, 0), 0.5, 0.5), outline(ivec2(0), 0.5, 1.5)",
                         4, stair) == glm::vec4(0, 1, 1, 0));
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "06_cpu_raycaster/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 06: starters, solutions and mistakes get what they should") {
    check_lab("06");
}

TEST_CASE("lab 06: its solutions pass in the sandbox") {
    check_lab_in_sandbox("06");
}

TEST_CASE("lab 06: the solution gives values worked by hand") {
    const lab::Span span =
        lab::span_in_cylinder({{-10, 3, 0}, {2, 0, 0.25f}}, {{0, 0, 0}, 5, 1.5f});
    CHECK(glm::vec2(span.enter, span.exit) == near(glm::vec2(3, 6)));

    const auto row = [](std::vector<float> values) {
        return lab::make_array({values.size(), 1, 1}, {2, 1, 1},
                               [&](glm::ivec3 node) { return values[node.x]; });
    };
    CHECK(lab::sample_trilinear(row({0, 8, 4, 4, 2}), {0.3f, 0, 0}) == near(7.2f));
    CHECK(lab::sobel_gradient(row({1, 5, 13}), {1, 0, 0}) == near(glm::vec3(3, 0, 0)));
    CHECK(lab::sample_tricubic(row({0, 1, 4, 9, 16}), {0.4f, 0, 0}) ==
          near(1.6f * 1.6f));  // exact for a parabola

    const glm::vec4 merged = lab::merge_pieces(
        {{2, {0, 0.4f, 0, 0.5f}}, {3, {0, 0, 0.4f, 0.5f}}, {1, {0.4f, 0, 0, 0.5f}}});
    CHECK(merged == near(glm::vec4(0.4f, 0.2f, 0.1f, 0.875f)));
}

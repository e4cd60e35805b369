// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "03_slice_stacks/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 03: starters, solutions and mistakes get what they should") {
    check_lab("03");
}

TEST_CASE("lab 03: its solutions pass in the sandbox") {
    check_lab_in_sandbox("03");
}

TEST_CASE("lab 03: the solution gives values worked by hand") {
    const lab::Stack stack = lab::choose_stack({-3, 0, 4}, {1, 1, 3});
    CHECK(glm::vec3(stack.axis, stack.descending, stack.distance) ==
          near(glm::vec3(0, 0, 1 / 0.6f)));
    CHECK(lab::palette_from_tents({{0, 1, 0.2f, {1, 0, 0}}, {1, 1, 0.6f, {0, 1, 0}}}, 3)[1] ==
          near(glm::vec4(0.25f, 0.75f, 0, 0.4f)));
    CHECK(lab::ready_for_blending({{1, 0.5f, 0, 0.5f}}, 1, 0.5f)[0] ==
          near(glm::vec4(0.75f, 0.375f, 0, 0.75f)));
    CHECK(lab::mix_in_lch({50, 40, 0}, {80, 0, 40}, 0.5f) ==
          near(glm::vec3(65, 28.284f, 28.284f), 0.01f));

    // A ramp of two entries, read at 1365, which is a third of 4095.
    const std::uint16_t number = 1365;
    const std::array<float, 2> ramp{0, 1};
    const auto slice = [&] { return Texture(glm::ivec2(1), GL_R16, &number); };
    const auto palette = [&] { return Texture(2, GL_R32F, ramp.data()); };
    CHECK(solution_gives("03", "4_look_up.glsl", "look_up(s, point, p).r", 1,
                         "uniform sampler2D s; uniform sampler1D p;",
                         {{"s", slice}, {"p", palette}})
              .r == near(1 / 3.0f, 0.004f));
}

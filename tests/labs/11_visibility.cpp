// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "11_visibility/plans.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 11: starters, solutions and mistakes get what they should") {
    check_lab("11");
}

TEST_CASE("lab 11: its solutions pass in the sandbox") {
    check_lab_in_sandbox("11");
}

TEST_CASE("lab 11: the solution gives values worked by hand") {
    const std::vector<lab::Fragment> fragments{{{0, 0}, 5}, {{0, 0}, 2}, {{0, 0}, 3}};
    CHECK(
        lab::peel(fragments, lab::Picture<lab::Fragment>({1, 1}, {.depth = 2})).at({0, 0}).depth ==
        3);

    const auto merged =
        lab::merge_coverage({{1, 0b1, 9, {1, 0, 0}}, {2, 0b11, 7, {}}, {1, 0b1110, 5, {0, 1, 0}}});
    REQUIRE(merged.size() == 2);
    CHECK(glm::vec4(merged[0].color.r, merged[0].color.g, merged[0].depth, merged[0].mask) ==
          glm::vec4(0.25f, 0.75f, 6, 15));

    const lab::Window seen = lab::through_portal(
        {{-1, -1}, {1, 0.1f}}, {{1, -1, 0, 4}, {1, -1, 0, -2}, {1, 1, 0, -2}, {1, 1, 0, 4}});
    CHECK(glm::vec4(seen.min, seen.max) == near(glm::vec4(0.25f, -1, 1, 0.1f)));

    // In the tree's order, the first wall that a line of sight meets is the nearest of them all.
    Random random(3);
    const std::vector<lab::Node> tree =
        lab::build_tree(lab::random_walls(random, 40), lab::choose_splitter);
    for (int i = 0; i < 200; ++i) {
        const glm::vec2 eye = random.vector(-9, 9);
        const float angle = random.number(0, 6.28f);
        float nearest = lab::nothing;
        for (int node = 0; node < std::ssize(tree); ++node)
            nearest = std::min(nearest, lab::first_drawn(tree, {node}, eye, angle).second);
        REQUIRE(lab::first_drawn(tree, lab::front_to_back(tree, eye), eye, angle).second ==
                nearest);
    }
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "10_faster/counting.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 10: starters, solutions and mistakes get what they should") {
    check_lab("10");
}

TEST_CASE("lab 10: its solutions pass in the sandbox") {
    check_lab_in_sandbox("10");
}

TEST_CASE("lab 10: the solution gives values worked by hand") {
    const std::vector<float> extinctions{0, 2, 0, 1};
    const lab::Picture<float> table = lab::opacity_table(extinctions, 0.5f);
    CHECK(glm::vec3(table.at({0, 3}), table.at({3, 0}), table.at({1, 1})) ==
          near(glm::vec3(0.3408f, 0.3408f, 0.6321f)));

    const auto ramp =
        lab::make_array({41, 2, 2}, glm::vec3(1), [](glm::ivec3 voxel) { return voxel.x - 50.0f; });
    const lab::Levels levels = lab::build_levels(ramp);
    CHECK(glm::vec3(levels.fine.at({1, 0, 0}).min, levels.fine.at({1, 0, 0}).max,
                    levels.coarse.at({1, 0, 0}).max) == glm::vec3(-46, -42, -18));

    // One coarse block is skipped and one entered; in that, one fine block is skipped and one
    // sampled.
    lab::Counter counter(ramp);
    const lab::Samples ray{{0.5f, 0.5f, 0.5f}, {1, 0, 0}, 39};
    CHECK(lab::first_hit_skipping(ray, -28, counter.probes(ray, levels)) == 22);
    CHECK(counter.calls == 2 + 2 + 3);

    counter.calls = 0;
    CHECK(lab::first_hit_adaptive(39, -28, 1, [&](int i) { return counter.value(ray, i); }) == 22);
    CHECK(counter.calls == 2);
}

// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "05_six_sides/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 05: starters, solutions and mistakes get what they should") {
    check_lab("05");
}

TEST_CASE("lab 05: its solutions pass in the sandbox") {
    check_lab_in_sandbox("05");
}

TEST_CASE("lab 05: the solution gives values worked by hand") {
    CHECK(lab::paths_from(lab::Side::ymin, {2, 3, 4}).at({1, 3}) ==
          lab::Path{{1, 0, 3}, {1, 1, 3}, {1, 2, 3}});
    CHECK(lab::paths_from(lab::Side::ymax, {2, 3, 4}).at({0, 0}).front() == glm::ivec3(1, 2, 0));
    CHECK(lab::paths_from(lab::Side::zmax, {2, 3, 4}).at({1, 2}).front() == glm::ivec3(1, 2, 3));

    const std::vector<float> ray{0, 150, 330, 50, 900};
    CHECK(glm::vec2(lab::maximum(ray), lab::average(ray)) == glm::vec2(900, 245));
    CHECK(lab::distance_to(ray, 330, 1.5f) == 3);
    CHECK(lab::first_local_maximum(ray, 100) == 330);

    // A slope of 5 is half the full gradient, so each of two nodes is two layers of 0.1.
    const auto ramp =
        lab::make_array({2, 2, 2}, {2, 1, 1}, [](glm::ivec3 node) { return 10.0f * node.x; });
    const lab::Optics optics{[](glm::ivec3) { return glm::vec4(1, 0, 0, 0.2f); }, 1, 10};
    CHECK(lab::composite(ramp, {{0, 0, 0}, {1, 0, 0}}, 2, optics) ==
          near(glm::vec4(0.3439f, 0, 0, 0.3439f)));

    const TemporaryFolder folder;
    const Path program = program_path().parent_path() / "solution_05_six_sides";
    REQUIRE(run_program({"env", "-C", folder.path(), program, "orientation", "--set", "save=on",
                         "--screenshot", "all.png"})
                .status == 0);
    CHECK(files_in(folder / "six_sides_001").size() == 12);
    CHECK(read_text(folder / "six_sides_001/zmax.vtk") ==
          containing("DIMENSIONS 107 69 1\nSPACING 0.8 1.1 1\n"));
}

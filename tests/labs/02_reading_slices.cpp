// The checker takes the solution as the truth, so here the solution is held against arithmetic.
#include "02_reading_slices/lab.hpp"
#include "lab_checks.hpp"

using namespace voxlab;

TEST_CASE("lab 02: starters, solutions and mistakes get what they should") {
    check_lab("02");
}

TEST_CASE("lab 02: its solutions pass in the sandbox") {
    check_lab_in_sandbox("02");
}

TEST_CASE("lab 02: the solution gives values worked by hand") {
    const std::vector<std::uint8_t> file{0, 1, 0, 1, 0, 2, 0xfc, 0x18, 0x01, 0x2c};
    CHECK(lab::parse_scan(file).value().values() == std::vector<float>{-1000, 300});

    const auto scan = lab::make_array(
        {2, 3, 4}, glm::vec3(1), [](glm::ivec3 v) { return 100.0f * v.x + 10.0f * v.y + v.z; });
    CHECK(lab::cut_slice(scan, lab::Plane::axial, 3).at({1, 2}) ==
          103);  // top right: the left of the face
    CHECK(lab::cut_slice(scan, lab::Plane::sagittal, 1).at({0, 3}) == 103);
    CHECK(glm::ivec3(lab::grey_level(60, 40, 80), lab::grey_level(60, 40, -80),
                     lab::grey_level(-900, 40, 80)) == glm::ivec3(191, 64, 0));

    const std::array<float, 5> row{5, 5, 6, 900, 7};
    CHECK(lab::equalise(lab::make_picture({5, 1}, [&](glm::ivec2 p) {
              return row[p.x];
          })).values() == std::vector<float>{0, 0, 1 / 3.0f, 1, 2 / 3.0f});
}

#include "phantoms/phantoms.hpp"
#include "rays/reference.hpp"
#include "scene_file/input.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

namespace {

float value_at(const Volume& volume, glm::vec3 place) {
    return sample_trilinear(volume, transform_point(volume.grid().world_to_voxel(), place));
}

}  // namespace

TEST_CASE("data sets: each has a scene that shows it whole") {
    const std::string name = GENERATE(from_range(phantom_names()));
    INFO(name);
    const Image picture = render_reference(load_input(name, glm::ivec2(64, 48)).scene);
    CHECK(glm::length(mean_color(picture)) > 0.02f);
    for (int x = 0; x < 64; ++x)
        CHECK(glm::max(picture.at(x, 0), picture.at(x, 47)) == near(glm::vec3(0), 0.05f));
}

TEST_CASE("data sets: the head has each tissue's Hounsfield value where it belongs") {
    const Volume head = make_head();
    CHECK(head.range().low == -1000);
    CHECK(value_at(head, {0, 65, -100}) == near(-90.0f, 25));  // fat under the neck's skin
    CHECK(value_at(head, {30, 35, -100}) == near(55.0f, 5));   // muscle
    CHECK(value_at(head, {10, 4, 44}) == near(8.0f, 5));       // a ventricle
    CHECK(value_at(head, {25, -5, 45}) == near(34.0f, 12));    // brain
    CHECK(value_at(head, {39, -1, -100}) == near(350.0f, 5));  // jugular vein
    CHECK(value_at(head, {67, 14, 38}) > 650);                 // skull
    CHECK(value_at(head, {27, -62, -65}) > 2000);              // a molar

    // The aneurysm is on the patient's left, which is +x.
    CHECK(value_at(head, {32, -27, 19}) == near(350.0f, 5));
    CHECK(value_at(head, {-32, -27, 19}) < 100);
}

TEST_CASE("data sets: the formulas give their known values") {
    const Volume orbital = make_orbital();
    CHECK(value_at(orbital, {0, 0, -6}) == near(1.0f, 0.01f));
    CHECK(value_at(orbital, {6, 0, 0}) == near(-0.5f, 0.01f));
    CHECK(value_at(orbital, {4, 4, 4}) == near(0.0f, 0.01f));  // on the nodal cone

    // On the axis the rings are at their highest: (1 - sin(πz/2) + 0.5) / 2.5.
    const Volume rings = make_marschner_lobb();
    CHECK(glm::vec3(rings.at({20, 20, 0}), rings.at({20, 20, 20}), rings.at({20, 20, 40})) ==
          near(glm::vec3(1, 0.6f, 0.2f)));

    const Volume arrows = make_orientation();
    CHECK(glm::vec3(value_at(arrows, {25, 0, 0}), value_at(arrows, {0, 25, 0}),
                    value_at(arrows, {0, 0, 25})) == glm::vec3(90, 160, 230));
}

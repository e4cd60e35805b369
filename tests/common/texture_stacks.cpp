#include "fixed_pipeline/texture_stacks.hpp"

#include "gl/headless.hpp"
#include "support/catch.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

TEST_CASE("texture stacks: only the stack asked for is made, and only once until it is forgotten") {
    const HeadlessContext context(Pipeline::fixed);
    const auto volume = std::make_shared<const Volume>(lopsided_volume());
    int made = 0;
    const auto count_slice = [&](const Volume&, int, int) {
        ++made;
        return Texture();
    };
    TextureStacks stacks(volume, count_slice, 2000);
    const Frame full, draft{.coarse = true};

    CHECK(stacks.across(1, full).slices.size() == 29);
    CHECK(stacks.across(1, full).grid == volume->grid());
    CHECK(made == 29);
    stacks.forget();

    const Grid coarse = stacks.across(2, draft).grid;
    CHECK(made == 29 + coarse.size.z);
    CHECK(coarse == stacks.grid(draft));
    CHECK(stacks.grid(full) == volume->grid());
    CHECK(coarse == stacks.grid(draft.pane(Rect{}.cell(0, 2))));
    CHECK(coarse.count() <= 2000);
    CHECK(coarse.count() > 1000);
    CHECK(coarse.extent() == near(volume->grid().extent()));
    CHECK(coarse.center() == near(volume->grid().center()));

    stacks.across(1, full);
    CHECK(made == 2 * 29 + coarse.size.z);
}

TEST_CASE("texture stacks: a volume one voxel past the driver's limit is reduced to fit") {
    const HeadlessContext context(Pipeline::fixed);
    const int limit = gl_integer(GL_MAX_TEXTURE_SIZE);
    const auto volume = std::make_shared<const Volume>(uniform_volume({limit + 1, 3, 2}, 1));
    const auto fitted = fitting_textures(volume);
    CHECK(fitted->size() == glm::ivec3(limit, 3, 2));
    CHECK(fitting_textures(fitted) == fitted);
}

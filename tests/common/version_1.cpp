// The files in version_1/ were saved by release 0.2, with the pictures that it made of them.
#include "base/platform.hpp"
#include "image/image_file.hpp"
#include "rays/reference.hpp"
#include "scene_file/input.hpp"
#include "support/catch.hpp"

using namespace voxlab;

TEST_CASE("version 1: its scene files give the pictures that they gave") {
    const std::string stem =
        (course_folder() / "tests/common/version_1" / GENERATE("lit", "mip", "surfaces")).string();
    INFO(stem);
    CHECK(psnr(render_reference(load_input(stem + ".json").scene), load_png(stem + ".png")) > 50);
}

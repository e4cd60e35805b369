#include "course/lessons.hpp"
#include "support/screen.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

/// In a picture of 400x200, the quads have their middles at x = 100 and 300, and are 160 wide.
Image quads(Arguments arguments) {
    arguments.insert(arguments.end(), {"--size", "400x200"});
    return lesson_picture("09", arguments);
}

}  // namespace

TEST_CASE("09: the chapter is up to date") {
    check_chapter("09");
}

TEST_CASE("09: with no twist, the shaders draw what the fixed pipeline drew") {
    const Image fixed = lesson_picture("02", {"--size", "400x200"});
    const Image core = quads({"twist=0"});
    const auto right_quad = [](const Image& picture) {  // Without the labels.
        return make_image({200, 130},
                          [&](glm::ivec2 p) { return picture.at(200 + p.x, 35 + p.y); });
    };
    CHECK(psnr(right_quad(core), right_quad(fixed)) > 50);
}

TEST_CASE("09: each quad reads the place that its own twist gives") {
    const Image picture = quads({"show_coordinates=on", "twist=180"});
    for (const glm::ivec2 pixel : {glm::ivec2(40, 0), {-10, 25}, {70, -60}}) {
        const glm::vec2 offset = (glm::vec2(pixel) + 0.5f) / 160.0f;
        const float radius = glm::length(offset);
        const float angle =
            std::atan2(offset.y, offset.x) + glm::radians(180.0f) * std::max(1 - 2 * radius, 0.0f);
        const glm::vec2 twisted = radius * glm::vec2(std::cos(angle), std::sin(angle));
        CHECK(picture.at(100 + pixel.x, 100 + pixel.y) ==
              near(glm::vec3(0.5f + offset, 0), rounding));
        CHECK(picture.at(300 + pixel.x, 100 + pixel.y) ==
              near(glm::vec3(0.5f + twisted, 0), rounding));
    }
}

TEST_CASE("09: a sampler that reads an empty unit gives black") {
    CHECK(quads({"sampler_unit=2"}).at(100, 100) == glm::vec3(0));
}

TEST_CASE("09: saving a shader reloads it, and a broken one is named and keeps the last picture") {
    const TemporaryFolder prefix;
    fs::create_directories(prefix / "bin");
    fs::create_directories(prefix / "share/voxlab");
    fs::copy(find_lesson("09").program(), prefix / "bin");
    fs::copy(course_folder() / "shaders", prefix / "share/voxlab/shaders",
             fs::copy_options::recursive);
    const auto save = [&](const std::string& statement) {
        write_file(prefix / "share/voxlab/shaders/09_first_shader/quad.frag",
                   "#version 330 core\nout vec4 color;\nvoid main() {\n" + statement + "\n}\n");
    };

    LessonOnScreen window("09", {"--size", "400x200"}, prefix / "bin/09_first_shader");
    const auto comes_to_show = [&](glm::vec3 color) {
        return eventually([&] { return window.visible({400, 200}).at(100, 100) == color; });
    };
    save("color = vec4(1.0, 0.0, 0.0, 1.0);");
    REQUIRE(comes_to_show({1, 0, 0}));

    save("color = no_such_name;");
    CHECK(eventually(
        [&] { return window.program().errors_so_far() == containing("quad.frag:4: "); }));
    CHECK(window.screenshot().at(100, 100) == glm::vec3(1, 0, 0));

    save("color = vec4(0.0, 1.0, 0.0, 1.0);");
    CHECK(comes_to_show({0, 1, 0}));
}

TEST_CASE("09: by itself, the lesson draws the twisted quad") {
    const Image both = quads({});
    const Image plain = lesson_picture("09", {"--plain", "--size", "200x200"});
    const auto quad = [](const Image& picture, int left) {  // Without the labels.
        return make_image({200, 130},
                          [&](glm::ivec2 p) { return picture.at(left + p.x, 35 + p.y); });
    };
    CHECK(psnr(quad(plain, 0), quad(both, 200)) > 55);
}

#include "app/draw_pixels.hpp"
#include "gl/framebuffer.hpp"
#include "gl/headless.hpp"
#include "gl/mesh.hpp"
#include "gl/shader_library.hpp"
#include "support/lessons.hpp"

using namespace voxlab;

TEST_CASE("opengl: an error is reported with the call that caused it") {
    const HeadlessContext context(Pipeline::core);
    glEnable(GL_TEXTURE_2D);  // The core profile removed this.
    const std::string message = error_of([] { check_gl("testing"); });
    CHECK(message == containing("while testing: "));
    CHECK(message == containing(GLEW_KHR_debug ? "nable" : "GL_INVALID_ENUM"));
    CHECK(error_of([] { check_gl("testing"); }) == "(no error)");
}

TEST_CASE("opengl: a handle deletes its object once, wherever it has been moved") {
    const HeadlessContext context(Pipeline::core);
    Texture first(glm::ivec2(2, 2), GL_RGBA8);
    const GLuint id = first.id();
    {
        const Texture second = std::move(first);
        CHECK(glIsTexture(id) == GL_TRUE);
    }
    CHECK(glIsTexture(id) == GL_FALSE);
}

TEST_CASE(
    "opengl: a saved shader is reloaded, and a broken one names its line and changes nothing") {
    const HeadlessContext context(Pipeline::core);
    const TemporaryFolder folder;
    write_file(folder / "main.frag",
               "#version 330 core\r\n#include \"part.glsl\"\r\n#include \"part.glsl\"\r\n"
               "out vec4 color;\r\nvoid main() { color = vec4(red(), SHADE, 0, 1); }");
    int saves = 0;
    const auto save = [&](const std::string& text) {
        write_file(folder / "part.glsl", text);
        const auto later =
            std::filesystem::last_write_time(folder / "part.glsl") + std::chrono::seconds(++saves);
        std::filesystem::last_write_time(folder / "part.glsl", later);
    };
    ShaderLibrary shaders;
    Framebuffer target;
    const auto drawn = [&] {
        shaders.use_screen(folder / "main.frag", {"SHADE 0.5"});
        target.frame({1, 1}).bind();
        fill_frame();
        return target.frame().read().at(0, 0);
    };

    save("float red() { return 0.25; }");
    CHECK(drawn() == glm::vec3(0.25f, 0.5f, 0));
    CHECK_FALSE(shaders.reload());

    save("float red() {\n\n    return no_such_name;\n}");
    CHECK(shaders.reload());
    CHECK(shaders.error() == containing("part.glsl:3: "));
    CHECK(drawn().r == 0.25f);

    save("float red() { return 0.75; }");
    CHECK(shaders.reload());
    CHECK(shaders.error().empty());
    CHECK(drawn().r == 0.75f);

    save("#include \"part.glsl\"");
    shaders.reload();
    CHECK(shaders.error() == containing("includes itself"));
}

TEST_CASE("opengl: pixels computed in bands and panes land where whole ones do") {
    const HeadlessContext context(Pipeline::core);
    Framebuffer target;
    const Frame whole = target.frame({40, 70});
    whole.clear(glm::vec3(0));
    for (BandSchedule bands; !bands.finished();) {
        bands.draw_next(whole, 0, [](const Frame& band) {
            draw_pixels(band.pane(Rect{}.cell(1, 2, 2)),
                        [](glm::vec2 point) { return glm::vec3(point, 1); });
        });
    }
    const Image expected = make_image({40, 70}, [](glm::ivec2 pixel) {
        const glm::ivec2 inner = pixel - glm::ivec2(20, 35);
        return inner.x >= 0 && inner.y >= 0 ? glm::vec3(pixel_center(inner, {20, 35}), 1)
                                            : glm::vec3(0);
    });
    CHECK(whole.read() == expected);
}

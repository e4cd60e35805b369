// shaders/lib/table.glsl
#include "gl/framebuffer.hpp"
#include "gl/headless.hpp"
#include "gl/mesh.hpp"
#include "gl/shader_library.hpp"
#include "support/catch.hpp"

using namespace voxlab;

TEST_CASE("table: a ramp of two entries is exact between them, and flat beyond") {
    const TemporaryFolder folder;
    write_file(folder / "read_table.frag", R"(#version 330 core
        #include "lib/table.glsl"
        uniform sampler2D ramp;
        uniform float x;
        out vec4 color;
        void main() { color = look_up(ramp, vec2(0.0, 1.0), x); })");

    const HeadlessContext context(Pipeline::core);
    const float entries[] = {0, 1};
    const Texture ramp(glm::ivec2(2, 1), GL_R32F, entries);
    Framebuffer target;
    const Frame frame = target.frame({1, 1});
    ShaderLibrary shaders;
    const Shader& shader = shaders.use_screen(folder / "read_table.frag");
    shader.set("ramp", ramp);
    frame.bind();
    for (const float x : {-3.0f, 0.0f, 0.25f, 0.75f, 1.0f, 7.0f}) {
        shader.set("x", x);
        fill_frame();
        CHECK(frame.read().at(0, 0).r == near(glm::clamp(x, 0.0f, 1.0f)));
    }
}

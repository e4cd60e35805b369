#include <glm/gtc/matrix_transform.hpp>

#include "gl/mesh.hpp"
#include "kit/opengl_trial.hpp"
#include "lab.hpp"

using namespace lab;

namespace {

voxlab::Shader shader_of(const std::string& vertex, const std::string& fragment) {
    return {{"the trial's vertex shader", vertex, {}},
            {"the trial's fragment shader", fragment, {}}};
}

/// Red, green and blue along x, with a ripple of intensity, in a box of 10 x 20 x 5 world units.
std::string stripes(Trial& trial) {
    return fmt::format(R"(
        float intensity_at(vec3 p) {{ return 0.5 * p.x + 0.25 * (1.0 + sin({} * p.x + 5.0 * p.y)) * (1.0 - 0.8 * p.x); }}
        vec4 material_at(vec3 p) {{ return vec4(p.x < 0.34, abs(p.x - 0.5) < 0.16, p.x > 0.66, {} * (1.0 - 0.5 * p.z)); }}
        float world_length(vec3 v) {{ return length(v * vec3(10, 20, 5)); }}
        float opacity_unit() {{ return 2.0; }})",
                       glsl(trial.tidy(11, 14)), glsl(trial.tidy(0.2f, 0.4f, 0.1f)));
}

constexpr const char* about_stripes =
    "in a box 10 x 20 x 5 that is red, green and blue in turn along x, with a unit of 2";

}  // namespace

extern "C" void trial_1(Trial& trial) {
    const voxlab::HeadlessContext context(voxlab::Pipeline::core);
    const glm::ivec2 size(trial.random.whole(5, 9), 3);
    const glm::vec4 color(trial.tidy(300, 900, 1) + 0.03125f, -1.5f, 0.3337f, 0.5f);
    const Target target = make_target(size);
    const auto complete = [&] {
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer);
        return target.framebuffer != 0 &&
               glCheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE;
    };
    trial.record(
        fmt::format("whether the framebuffer for {} is complete (1) or not (0)", text(size)),
        complete);
    trial.record("whether it has a depth buffer of 16 bits or more", [&] {
        GLint type = GL_NONE, bits = 0;
        if (complete())
            glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                                  GL_FRAMEBUFFER_ATTACHMENT_OBJECT_TYPE, &type);
        if (type != GL_NONE)
            glGetFramebufferAttachmentParameteriv(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT,
                                                  GL_FRAMEBUFFER_ATTACHMENT_DEPTH_SIZE, &bits);
        return bits >= 16;
    });
    trial.record(
        fmt::format(
            "its texture as a shader magnifies it, with {} in the last column and zeros elsewhere",
            text(color)),
        [&] {
            if (!complete()) return Picture<glm::vec4>();
            glClear(GL_COLOR_BUFFER_BIT);
            glEnable(GL_SCISSOR_TEST);
            glScissor(size.x - 1, 0, 1, size.y);
            glClearBufferfv(GL_COLOR, 0, &color.x);
            const voxlab::Shader shader = shader_of(
                "in vec3 p; out vec2 point; void main() { point = p.xy / 2.0 + 0.5; gl_Position = "
                "vec4(p, 1); }",
                "uniform sampler2D t; in vec2 point; out vec4 c; void main() { c = texture(t, "
                "point); }");
            return drawn_picture(4 * size, [&] {
                shader.set("t", 0);
                glActiveTexture(GL_TEXTURE0);
                glBindTexture(GL_TEXTURE_2D, target.color);
                voxlab::fill_frame();
            });
        },
        {1e-5f, 0});
}

extern "C" void trial_2(Trial& trial) {
    const voxlab::HeadlessContext context(voxlab::Pipeline::core);
    const voxlab::Shader shader = shader_of(
        "uniform mat4 m; in vec3 p; out vec3 q; void main() { q = p; gl_Position = m * vec4(p, 1); "
        "}",
        "in vec3 q; out vec4 c; void main() { c = vec4(q, 1); }");
    constexpr glm::ivec2 size(56, 56);
    for (const float height : {2.5f, -1.5f}) {
        const glm::vec3 eye(trial.tidy(2, 3), trial.tidy(-2.5f, -1.5f), height);
        const int sides = height > 0 ? 5 : 12;
        for (const int pass : {0, 1}) {
            trial.record(
                fmt::format("the {} picture for {} sides, from {}", pass == 0 ? "entry" : "exit",
                            sides, text(eye)),
                [&] {
                    for (const GLenum feature : {GL_CULL_FACE, GL_BLEND, GL_DEPTH_TEST})
                        glDisable(feature);
                    std::vector<voxlab::Framebuffer> targets;
                    for (int i = 0; i < 2; ++i)
                        targets
                            .emplace_back(std::vector<GLenum>{GL_RGBA32F},
                                          voxlab::Framebuffer::Depth::with_stencil)
                            .frame(size)
                            .clear(glm::vec4(0.3f));
                    draw_passes(targets[0].frame().framebuffer, targets[1].frame().framebuffer,
                                sides, [&](const std::vector<glm::vec3>& corners) {
                                    shader.set("m",
                                               glm::perspective(0.42f, 1.0f, 1.0f, 9.0f) *
                                                   glm::lookAt(eye, glm::vec3(0.5f), {0, 0, 1}));
                                    voxlab::Mesh(GL_TRIANGLES, corners).draw();
                                });
                    voxlab::check_gl("running your code");
                    const auto pixels = targets[pass].frame().read_with_alpha();
                    return make_picture(
                        size, [&](glm::ivec2 pixel) { return pixels.at(pixel.x, pixel.y); });
                },
                {0.004f, 0, 0.003f});
        }
    }
}

extern "C" void trial_3(Trial& trial) {
    GlslTrial shader(trial, "07_gpu_raycaster", "3_back_to_front.glsl", stripes(trial));
    shader.record("back_to_front(vec3(0, 0, 0), vec3(0.15, 0, 0), 2.0, vec3(0, 0, 1))", 3,
                  about_stripes);
    shader.record("back_to_front(vec3(0, 0, 0), vec3(1, 0, 0), 4.0, vec3(0))", 3, about_stripes);
    shader.record("back_to_front(vec3(0.1, 0, 0), vec3(0.1, 1, 0), 0.3, vec3(1))", 3,
                  about_stripes);
    shader.record("back_to_front(vec3(0.5), vec3(0.5), 1.0, vec3(0.1, 0.2, 0.3))", 3,
                  about_stripes);
    shader.record_picture(
        "a fan of rays", "back_to_front(vec3(0, point), vec3(point.y, point.x, 1), 0.7, vec3(0.2))",
        3, {0.005f, 0, 0.01f});
}

extern "C" void trial_4(Trial& trial) {
    GlslTrial shader(trial, "07_gpu_raycaster", "4_mida.glsl", stripes(trial));
    for (const int count : {1, 3, 20})
        shader.record(fmt::format("mida(vec3(0, 0, 0), vec3(1, 0, 0), {})", count), 4,
                      about_stripes);
    shader.record_picture("a fan of rays", "mida(vec3(0, point), vec3(1, point.x, 1), 30)", 4);
}

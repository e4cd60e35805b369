#include "kit/opengl_trial.hpp"

#include "base/platform.hpp"
#include "gl/mesh.hpp"

namespace lab {
using namespace voxlab;

Path given_folder(const std::string& lab_name) {
    return course_folder() / "tools/labs" / lab_name;
}

Texture upload(const Voxels& voxels) {
    return {voxels.size(), GL_R32F, voxels.values().data()};
}

Picture<glm::vec4> drawn_picture(glm::ivec2 size, const std::function<void()>& draw) {
    Framebuffer target;
    const Frame frame = target.frame(size);
    frame.clear(glm::vec4(0));
    draw();
    check_gl("running your code");
    const Raster<glm::vec4> pixels = frame.read_with_alpha();
    return make_picture(size, [&](glm::ivec2 pixel) { return pixels.at(pixel.x, pixel.y); });
}

GlslTrial::GlslTrial(Trial& trial, const std::string& lab_name, std::string file, std::string more)
    : definitions(std::move(more)),
      trial_(trial),
      folders_{trial.work_folder(), given_folder(lab_name)},
      file_(std::move(file)) {}

Picture<glm::vec4> GlslTrial::run(const std::string& expression, int count, glm::ivec2 size) const {
    constexpr const char* padding[] = {", 0, 0, 0", ", 0, 0", ", 0", ""};
    const std::string text = fmt::format(
        "#include \"{}\"\nin vec2 point;\nout vec4 trial_result;\n{}\n"
        "void main() {{ trial_result = vec4({}{}); }}\n",
        file_, definitions, expression, padding[count - 1]);
    const Shader shader(ShaderSource("lib/screen.vert"),
                        ShaderSource("the call of your " + file_, text, folders_));
    return drawn_picture(size, [&] {
        shader.use();
        set_uniforms(shader);
        fill_frame();
    });
}

void GlslTrial::record(const std::string& expression, int count, const std::string& remark,
                       Tolerance tolerance) {
    trial_.record(
        remark.empty() ? expression : expression + ", " + remark,
        [&] {
            const glm::vec4 result = run(expression, count, {1, 1}).at({0, 0});
            return std::vector(&result.x, &result.x + count);
        },
        tolerance);
}

void GlslTrial::record_picture(const std::string& input, const std::string& expression, int count,
                               Tolerance tolerance) {
    constexpr glm::ivec2 size(56, 48);
    if (count > 1)
        return trial_.record(
            input, [&] { return run(expression, count, size); }, tolerance);
    trial_.record(
        input,
        [&] {
            const Picture<glm::vec4> picture = run(expression, count, size);
            return make_picture(size, [&](glm::ivec2 pixel) { return picture.at(pixel).r; });
        },
        tolerance);
}

}  // namespace lab

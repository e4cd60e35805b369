// For trials of tasks that make OpenGL calls or are written in GLSL.
#pragma once

#include "gl/framebuffer.hpp"
#include "gl/headless.hpp"
#include "gl/shader.hpp"
#include "kit/trial.hpp"

namespace lab {

voxlab::Path given_folder(const std::string& lab_name);

voxlab::Texture upload(const Voxels& voxels);

/// A value as GLSL would have it typed: "0.5", "vec3(1.0, 2.0, 0.25)".
template <class Value>
std::string glsl(const Value& value) {
    std::vector<float> numbers;
    flatten(value, numbers);
    std::string list;
    for (const float number : numbers) {
        const std::string digits = fmt::format("{:.6g}", number + 0.0f);
        list += (list.empty() ? "" : ", ") + digits +
                (digits.find_first_of(".e") == std::string::npos ? ".0" : "");
    }
    return numbers.size() == 1 ? list : fmt::format("vec{}({})", numbers.size(), list);
}

/// Clears a float picture of `size` to zero, calls `draw` with it bound, and reads it back.
Picture<glm::vec4> drawn_picture(glm::ivec2 size, const std::function<void()>& draw);

/// Runs a student's GLSL by wrapping a fragment shader round an expression that calls it.
class GlslTrial {
public:
    /// The student's `file` may #include the lab's given files. `more` becomes the `definitions`,
    /// which follow it and supply the functions that it was told it could call.
    GlslTrial(Trial& trial, const std::string& lab_name, std::string file, std::string more = "");

    /// Called before each run, with the shader in use.
    std::function<void(const voxlab::Shader&)> set_uniforms = [](const voxlab::Shader&) {};

    /// Records one expression: a float, or a vector of `count`. Its text, and any `remark`, is the
    /// input that the student is shown.
    void record(const std::string& expression, int count, const std::string& remark = "",
                Tolerance tolerance = {3e-3f, 3e-3f});

    /// Records the picture of an expression of `point`, which runs from 0 to 1 across it.
    void record_picture(const std::string& input, const std::string& expression, int count,
                        Tolerance tolerance = {5e-3f, 5e-3f, 0.003f});

    Picture<glm::vec4> run(const std::string& expression, int count, glm::ivec2 size) const;

    std::string definitions;

private:
    voxlab::HeadlessContext context_{voxlab::Pipeline::core};
    Trial& trial_;
    std::vector<voxlab::Path> folders_;
    std::string file_;
};

}  // namespace lab

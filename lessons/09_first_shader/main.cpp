// Lesson 09: lesson 02's quad again, with the fixed pipeline replaced by two programs of our own.
#include <array>
#include <cstddef>

#include "app/lesson.hpp"
#include "base/error.hpp"
#include "image/letter.hpp"

using namespace voxlab;

struct Vertex {
    glm::vec2 corner;
    glm::vec2 in_texture;
};

/// A Handle deletes its object when it goes out of scope, so an exception leaks nothing.
Handle compile_stage(GLenum stage, const ShaderSource& source) {
    const GLuint id = glCreateShader(stage);
    Handle shader(id, [](GLuint old) { glDeleteShader(old); });
    const char* text = source.text().c_str();
    glShaderSource(id, 1, &text, nullptr);
    glCompileShader(id);

    GLint status = GL_FALSE;
    glGetShaderiv(id, GL_COMPILE_STATUS, &status);  // OpenGL says nothing unless it is asked.
    if (status == GL_TRUE) return shader;
    char log[2000] = "";
    glGetShaderInfoLog(id, sizeof log, nullptr, log);
    throw Error(source.explain(log));
}

Handle link_program(const ShaderSource& vertex, const ShaderSource& fragment) {
    const GLuint id = glCreateProgram();
    Handle program(id, [](GLuint old) { glDeleteProgram(old); });
    glAttachShader(id, compile_stage(GL_VERTEX_SHADER, vertex).id());
    glAttachShader(id, compile_stage(GL_FRAGMENT_SHADER, fragment).id());
    glLinkProgram(id);

    GLint status = GL_FALSE;
    glGetProgramiv(id, GL_LINK_STATUS, &status);
    if (status == GL_TRUE) return program;
    char log[2000] = "";
    glGetProgramInfoLog(id, sizeof log, nullptr, log);
    throw Error(fragment.explain(log));
}

class FirstShader : public Lesson {
public:
    FirstShader() {
        settings.add("twist", twist, {-360, 360}, "How far the quad's middle is turned");
        settings.add("show_coordinates", show_coordinates_, "Paint s as red and t as green");
        shaders.keep_built([this](std::vector<Path>& files) {
            files = {shader_path("09_first_shader/quad.vert"),
                     shader_path("09_first_shader/quad.frag")};
            // If this throws, the assignment never happens, and the last good program stays.
            program_ = link_program(ShaderSource(files[0]), ShaderSource(files[1]));
        });
        upload_quad();
    }

    void draw(const Frame& frame) override { draw_quad(frame, twist); }

protected:
    void draw_quad(const Frame& frame, float degrees) const {
        frame.clear(ink::paper);
        glUseProgram(program_.id());  // Uniforms are set in the program that is in use.
        glUniform2f(uniform("half_size"), 0.8f / glm::max(frame.aspect(), 1.0f),
                    0.8f * glm::min(frame.aspect(), 1.0f));
        glUniform1f(uniform("twist"), glm::radians(degrees));
        glUniform1i(uniform("show_coordinates"), show_coordinates_);

        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, letter_.id());
        glUniform1i(uniform("letter"), sampler_unit);  // The unit's number, not the texture's.

        glBindVertexArray(vertex_array_.id());
        glDrawArrays(GL_TRIANGLE_FAN, 0, 4);
    }

    float twist = 120;
    int sampler_unit = 1;

private:
    GLint uniform(const char* name) const { return glGetUniformLocation(program_.id(), name); }

    void upload_quad() {
        const std::array<Vertex, 4> vertices{
            {{{-1, -1}, {0, 0}}, {{1, -1}, {1, 0}}, {{1, 1}, {1, 1}}, {{-1, 1}, {0, 1}}}};
        GLuint id = 0;
        glGenBuffers(1, &id);
        buffer_ = Handle(id, [](GLuint old) { glDeleteBuffers(1, &old); });
        glBindBuffer(GL_ARRAY_BUFFER, id);
        glBufferData(GL_ARRAY_BUFFER, sizeof vertices, vertices.data(), GL_STATIC_DRAW);

        // The buffer is only bytes. The vertex array says which of them feed which input.
        glGenVertexArrays(1, &id);
        vertex_array_ = Handle(id, [](GLuint old) { glDeleteVertexArrays(1, &old); });
        glBindVertexArray(id);
        const auto feed = [](GLuint location, std::size_t offset) {
            // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes the offset as a pointer.
            const auto* start = reinterpret_cast<const void*>(offset);
            glVertexAttribPointer(location, 2, GL_FLOAT, GL_FALSE, sizeof(Vertex), start);
            glEnableVertexAttribArray(location);
        };
        feed(0, offsetof(Vertex, corner));
        feed(1, offsetof(Vertex, in_texture));
    }

    static constexpr glm::ivec2 texels{11, 13};
    Texture letter_{texels, GL_RGB8, {GL_RGB, GL_UNSIGNED_BYTE, paint_letter(texels).data()}};
    Handle program_, buffer_, vertex_array_;
    bool show_coordinates_ = false;
};

int main(int argc, char** argv) {
    return run_lesson<FirstShader>(argc, argv, {"A first shader", Pipeline::core, {900, 500}});
}

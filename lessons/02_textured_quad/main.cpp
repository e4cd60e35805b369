// Lesson 02: a tiny picture in a texture, stretched over a square.
#include "app/lesson.hpp"
#include "image/letter.hpp"

using namespace voxlab;

class TexturedQuad : public Lesson {
public:
    TexturedQuad() {
        settings.add("filter", filter, {"nearest", "linear"}, "What lies between texels");
        settings.add("wrap", wrap, {"clamp", "repeat", "mirror"}, "What lies beyond the edges");
        settings.add("margin", margin, {0, 2}, "How far the coordinates reach past 0 and 1");
        settings.add("texels", size, {1, 64}, "The texture's width and height");
        glGenTextures(1, &texture);
    }

    ~TexturedQuad() override { glDeleteTextures(1, &texture); }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        glBindTexture(GL_TEXTURE_2D, texture);
        // Unless told otherwise, OpenGL expects every row to start at a multiple of four bytes.
        glPixelStorei(GL_UNPACK_ALIGNMENT, 1);
        fill_texture(paint_letter(size).data());
        draw_quad(frame);
    }

protected:
    enum class Filter { nearest, linear };
    enum class Wrap { clamp, repeat, mirror };

    virtual void fill_texture(const glm::u8vec3* texels) const {
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGB8, size.x, size.y, 0,  // how to keep it
                     GL_RGB, GL_UNSIGNED_BYTE, texels);             // what we hand over
    }

    void draw_quad(const Frame& frame) const {
        constexpr GLint filters[] = {GL_NEAREST, GL_LINEAR};
        constexpr GLint wraps[] = {GL_CLAMP_TO_EDGE, GL_REPEAT, GL_MIRRORED_REPEAT};
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filters[static_cast<int>(filter)]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filters[static_cast<int>(filter)]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, wraps[static_cast<int>(wrap)]);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, wraps[static_cast<int>(wrap)]);

        // The frame is rarely square, so shrink the quad along its longer side.
        const glm::vec2 half = 0.8f * glm::min(glm::vec2(1 / frame.aspect(), frame.aspect()), 1.0f);
        glEnable(GL_TEXTURE_2D);
        glBegin(GL_QUADS);
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
            const glm::vec2 in_texture = 0.5f + corner * (0.5f + margin);
            glTexCoord2f(in_texture.x, in_texture.y);
            glVertex2f(corner.x * half.x, corner.y * half.y);
        }
        glEnd();
    }

    GLuint texture = 0;
    Filter filter = Filter::linear;
    Wrap wrap = Wrap::clamp;
    float margin = 0;
    glm::ivec2 size{11, 13};
};

int main(int argc, char** argv) {
    return run_lesson<TexturedQuad>(argc, argv, {"A textured quad", Pipeline::fixed, {900, 500}});
}

// Lesson 04: three sheets of coloured glass, blended from far to near.
#include <algorithm>

#include "app/lesson.hpp"
#include "fixed_pipeline/matrices.hpp"
#include "image/blend.hpp"

using namespace voxlab;

struct Sheet {
    glm::vec3 center;
    glm::vec3 color;
};

/// An upright square with sides of 2, filled or outlined as `primitive` says.
void draw_square(GLenum primitive, glm::vec3 center, glm::vec4 color) {
    glColor4f(color.r, color.g, color.b, color.a);
    glBegin(primitive);
    for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        glVertex3f(center.x + corner.x, center.y, center.z + corner.y);
    }
    glEnd();
}

class Transparency : public Lesson {
public:
    Transparency() {
        settings.add("opacity", opacity, {0, 1}, "The alpha of each sheet");
        settings.add("blending", blending, {"premultiplied", "straight"},
                     "Two right ways to blend");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        frame.clear(wall);
        load_camera(frame, camera);
        sort_far_to_near();  // Blending puts each new fragment in front: farthest first.

        glEnable(GL_BLEND);
        glLineWidth(2);
        for (const Sheet& sheet : sheets) {
            draw_square(GL_QUADS, sheet.center, prepare_blending({sheet.color, opacity}));
            const glm::vec3 rim = glm::mix(sheet.color / 0.8f, glm::vec3(1), 0.4f);
            draw_square(GL_LINE_LOOP, sheet.center, {rim, 1});
        }
    }

protected:
    enum class Blending { premultiplied, straight };

    /// The sheets are parallel, so what counts is how far each one's plane is from the eye.
    virtual void sort_far_to_near() {
        const auto distance = [&](Sheet sheet) { return glm::abs(sheet.center.y - camera.eye.y); };
        std::ranges::sort(sheets, std::greater{}, distance);
    }

    /// Blending gives new colour × first factor + old colour × second factor. This sets the factors
    /// and returns the new colour. Either way, the result is alpha × new + (1 − alpha) × old.
    virtual glm::vec4 prepare_blending(glm::vec4 straight) const {
        if (blending == Blending::premultiplied) {
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            return premultiply(straight);
        }
        glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,  // for the colour
                            GL_ONE, GL_ONE_MINUS_SRC_ALPHA);       // for alpha
        return straight;
    }

    std::vector<Sheet> sheets{{.center = {0.5f, 0.5f, -0.42f}, .color = {0, 0, 0.8f}},
                              {.center = {-0.5f, 0, -0.15f}, .color = {0, 0.8f, 0}},
                              {.center = {0, -0.5f, 0.42f}, .color = {0.8f, 0, 0}}};
    glm::vec4 wall{0};  ///< What lies behind the glass: nothing, not even opacity.
    Camera camera{.eye = {2.6f, -7.2f, 1.7f}, .target = {0, 0, -0.03f}};
    float opacity = 0.5f;
    Blending blending = Blending::premultiplied;
};

int main(int argc, char** argv) {
    return run_lesson<Transparency>(argc, argv, {"Transparency", Pipeline::fixed, {900, 620}});
}

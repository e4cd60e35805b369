// Lesson 04: three sheets of coloured glass, blended in every order.

#include <algorithm>

#include "app/lesson.hpp"
#include "fixed_pipeline/matrices.hpp"
#include "image/blend.hpp"
#include "props.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

/// The sheets' initials, from the back of the scene to its front.
constexpr const char* orders[] = {"BGR", "BRG", "GBR", "GRB", "RBG", "RGB"};

class Transparency : public Lesson {
public:
    Transparency() {
        settings.add("order", order_, {"bgr", "brg", "gbr", "grb", "rbg", "rgb", "all"},
                     "The sheets from back to front");
        settings.add("sheets", count_, {1, 3}, "How many of them there are");
        settings.add("opacity", opacity_, {0, 1}, "The alpha of each sheet");
        settings.add("whiten", whiten_, {0, 1}, "Fade the sheets' colours to white");
        settings.add("lit_wall", lit_wall_, "Start from opaque white instead of from nothing");
        settings.add("blending", blending_, {"premultiplied", "straight", "careless", "twice"},
                     "Two right ways to blend, and two mistakes");
        settings.add("drawing", drawing_, {"far_to_near", "near_to_far", "depth_test"},
                     "The right order, the wrong one, and the wrong one with the depth test");
        settings.add("show_alpha", show_alpha_, "Show the picture's alpha as grey");
        settings.add("probe", probe_, {0, 1}, "The pixel whose numbers are shown");
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        frame.clear(glm::vec4(lit_wall_ ? 1 : 0));
        for (int i = 0; i < panes(); ++i) {
            const Frame pane = frame.pane(part(i));
            const Camera camera = fitted_to_pane(camera_, pane.aspect());
            load_camera(pane, camera);
            draw_sheets(order_in(i), camera.eye);

            const glm::ivec2 pixel =
                glm::min(glm::ivec2(probe_ * glm::vec2(pane.size)), pane.size - 1);
            glReadPixels(pane.origin.x + pixel.x, pane.origin.y + pixel.y, 1, 1, GL_RGBA, GL_FLOAT,
                         &probed_[i]);
        }
        if (show_alpha_) paint_alpha(frame);
    }

    void annotate(const Overlay& overlay) override {
        for (int i = 0; i < panes(); ++i) {
            const std::string_view order = order_in(i);
            label_pane(overlay.pane(part(i)), order.substr(0, count_), probe_, probed_[i],
                       lit_wall_);
        }
    }

private:
    enum class Order { bgr, brg, gbr, grb, rbg, rgb, all };
    enum class Blending { premultiplied, straight, careless, twice };
    enum class Drawing { far_to_near, near_to_far, depth_test };

    int panes() const { return order_ == Order::all ? 6 : 1; }
    Rect part(int pane) const {
        return Rect{}.cell(pane, glm::min(panes(), 3), glm::min(panes(), 2));
    }
    const char* order_in(int pane) const {
        return orders[order_ == Order::all ? pane : static_cast<int>(order_)];
    }

    void draw_sheets(std::string_view order, glm::vec3 eye) const {
        std::vector<Sheet> sheets(count_);
        for (int i = 0; i < count_; ++i) sheets[i] = make_sheet(order[i], 0.5f - 0.5f * i);

        // The sheets are parallel, so what counts is how far each one's plane is from the eye.
        std::ranges::sort(sheets, std::greater{},
                          [&](const Sheet& sheet) { return glm::abs(sheet.center.y - eye.y); });
        if (drawing_ != Drawing::far_to_near) std::ranges::reverse(sheets);
        if (drawing_ == Drawing::depth_test) glEnable(GL_DEPTH_TEST);

        glEnable(GL_BLEND);
        glLineWidth(2);
        for (const Sheet& sheet : sheets) {
            const glm::vec3 color = glm::mix(sheet.color, glm::vec3(1), whiten_);
            draw_square(GL_QUADS, sheet.center, prepare_blending({color, opacity_}));
            const glm::vec3 rim = glm::mix(sheet.color / 0.8f, glm::vec3(1), 0.4f);
            draw_square(GL_LINE_LOOP, sheet.center, {rim, 1});
        }
    }

    /// Sets the factors of "source · first + picture · second", and returns the source to go with
    /// them.
    glm::vec4 prepare_blending(glm::vec4 straight) const {
        switch (blending_) {
            case Blending::premultiplied:
                glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
                return premultiply(straight);
            case Blending::straight:
                glBlendFuncSeparate(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA,  // for the colour
                                    GL_ONE, GL_ONE_MINUS_SRC_ALPHA);       // for alpha
                return straight;
            default:  // Both mistakes use the factors that everybody remembers.
                glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
                return blending_ == Blending::twice ? premultiply(straight) : straight;
        }
    }

    Camera camera_{.eye = {2.6f, -7.2f, 1.7f}, .target = {0, 0, -0.03f}};
    Order order_ = Order::all;
    int count_ = 3;
    float opacity_ = 0.5f;
    float whiten_ = 0;
    bool lit_wall_ = false;
    Blending blending_ = Blending::premultiplied;
    Drawing drawing_ = Drawing::far_to_near;
    bool show_alpha_ = false;
    glm::vec2 probe_{0.5f};
    std::array<glm::vec4, 6> probed_{};
};

int main(int argc, char** argv) {
    return run_lesson<Transparency>(argc, argv, {"Transparency", Pipeline::fixed, {900, 620}});
}

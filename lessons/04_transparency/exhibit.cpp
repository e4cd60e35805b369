// Lesson 04's figures: the sheets in every order, the numbers that they leave, and four mistakes.
#include <fmt/core.h>

#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

namespace {

/// The sheets' initials, from the back of the scene to its front.
constexpr std::string_view orders[] = {"BGR", "BRG", "GBR", "GRB", "RBG", "RGB"};

/// Shows the picture's alpha as grey, by blending white times that alpha over all of it.
void paint_alpha(const Frame& frame) {
    load_camera(frame, {.height = 2 / glm::max(frame.aspect(), 1.0f)});
    glDisable(GL_DEPTH_TEST);
    glBlendFunc(GL_DST_ALPHA, GL_ZERO);
    draw_square(GL_QUADS, glm::vec3(0), glm::vec4(1));
}

}  // namespace

class Exhibit : public Transparency {
public:
    Exhibit() {
        settings.remove("blending");  // It gets more choices.
        settings.add("order", order_, {"bgr", "brg", "gbr", "grb", "rbg", "rgb", "all"},
                     "The sheets from back to front");
        settings.add("sheets", count_, {1, 3}, "How many of them there are");
        settings.add("whiten", whiten_, {0, 1}, "Fade the sheets' colours to white");
        settings.add("lit_wall", lit_wall_, "Start from opaque white instead of from nothing");
        settings.add("blending", way_, {"premultiplied", "straight", "careless", "twice"},
                     "Two right ways to blend, and two mistakes");
        settings.add("drawing", drawing_, {"far_to_near", "near_to_far", "depth_test"},
                     "The right order, the wrong one, and the wrong one with the depth test");
        settings.add("show_alpha", show_alpha_, "Show the picture's alpha as grey");
        settings.add("probe", probe_, {0, 1}, "The pixel whose numbers are shown");
    }

    void draw(const Frame& frame) override {
        wall = glm::vec4(lit_wall_ ? 1 : 0);
        blending = way_ == Way::straight ? Blending::straight : Blending::premultiplied;
        if (drawing_ == Drawing::depth_test) glEnable(GL_DEPTH_TEST);
        lay_out();
        for (Pane& shown : panes_) {
            const Frame pane = frame.pane(shown.part);
            arrange(shown.initials);
            const Camera unfitted = std::exchange(camera, fitted_to_pane(camera, pane.aspect()));
            Transparency::draw(pane);
            camera = unfitted;

            const glm::ivec2 pixel =
                pane.origin + glm::min(glm::ivec2(probe_ * glm::vec2(pane.size)), pane.size - 1);
            glReadPixels(pixel.x, pixel.y, 1, 1, GL_RGBA, GL_FLOAT, &shown.probed);
        }
        if (show_alpha_) paint_alpha(frame);
    }

    void annotate(const Overlay& overlay) override {
        for (const Pane& pane : panes_) label(overlay.pane(pane.part), pane.initials, pane.probed);
    }

private:
    enum class Order { bgr, brg, gbr, grb, rbg, rgb, all };
    enum class Way { premultiplied, straight, careless, twice };
    enum class Drawing { far_to_near, near_to_far, depth_test };

    struct Pane {
        Rect part;
        std::string_view initials;
        glm::vec4 probed{0};
    };

    /// Once, into a list: GCC 12.2 compiles `cell(i, 3, 2)` in a loop in annotate() to empty parts.
    void lay_out() {
        const bool all = order_ == Order::all;
        panes_.resize(all ? 6 : 1);
        for (int i = 0; i < std::ssize(panes_); ++i) {
            panes_[i].part = Rect{}.cell(i, all ? 3 : 1, all ? 2 : 1);
            panes_[i].initials = orders[all ? i : static_cast<int>(order_)].substr(0, count_);
        }
    }

    /// Only the depths change. Each colour keeps its own place across the picture, so that every
    /// overlap can be seen.
    void arrange(std::string_view initials) {
        sheets.clear();
        for (const char initial : initials) {
            Sheet sheet = as_made_[orders[0].find(initial)];
            sheet.center.y = as_made_[sheets.size()].center.y;
            sheets.push_back(sheet);
        }
    }

    void sort_far_to_near() override {
        Transparency::sort_far_to_near();
        if (drawing_ != Drawing::far_to_near) std::ranges::reverse(sheets);
    }

    glm::vec4 prepare_blending(glm::vec4 straight) const override {
        straight = {glm::mix(glm::vec3(straight), glm::vec3(1), whiten_), straight.a};
        if (way_ == Way::premultiplied || way_ == Way::straight) {
            return Transparency::prepare_blending(straight);
        }
        // Both mistakes use the factors that everybody remembers.
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
        return way_ == Way::twice ? premultiply(straight) : straight;
    }

    /// Names the sheets, whose `initials` run from back to front, and the `pixel` at the probe.
    void label(const Overlay& pane, std::string_view initials, glm::vec4 pixel) const {
        if (lit_wall_) {  // White words need a dark ground.
            pane.fill({{0, 0}, {1, pane.points(0, 34).y}}, ink::paper);
            pane.fill({{0, 1 - pane.points(0, 38).y}, {1, 1}}, ink::paper);
        }
        std::string title(1, initials.front());
        for (const char nearer : initials.substr(1))
            title = fmt::format("{} over {}", nearer, title);
        pane.title(title);
        pane.ring(probe_, ink::white);
        pane.caption(
            fmt::format("({:.4g}, {:.4g}, {:.4g}, {:.4g})", pixel.r, pixel.g, pixel.b, pixel.a));
    }

    std::vector<Sheet> as_made_ = sheets;  ///< In the first of the orders.
    Order order_ = Order::all;
    int count_ = 3;
    float whiten_ = 0;
    bool lit_wall_ = false;
    Way way_ = Way::premultiplied;
    Drawing drawing_ = Drawing::far_to_near;
    bool show_alpha_ = false;
    glm::vec2 probe_{0.5f};
    std::vector<Pane> panes_;
};

VOXLAB_EXHIBIT(Exhibit)

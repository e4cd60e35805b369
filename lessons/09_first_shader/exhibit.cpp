// Lesson 09's figures: the quad with and without its twist, and a sampler on the wrong unit.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "main.cpp"

class Exhibit : public FirstShader {
public:
    Exhibit() {
        settings.add("sampler_unit", sampler_unit, {1, 3},
                     "The unit that the sampler reads; the texture is on unit 1");
    }

    void draw(const Frame& frame) override {
        draw_quad(frame.pane(half(0)), 0);
        draw_quad(frame.pane(half(1)), twist);
    }

    void annotate(const Overlay& overlay) override {
        overlay.pane(half(0)).title("twist 0°");
        overlay.pane(half(1)).title(fmt::format("twist {:.0f}°", twist));
    }

private:
    static Rect half(int index) { return Rect{}.cell(index, 2); }
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 02's figures: both filters side by side, and the mistake of padded rows.
#include <fmt/core.h>

#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"

class Exhibit : public TexturedQuad {
public:
    Exhibit() {
        settings.remove("filter");  // It gets a third choice.
        settings.add("filter", shown_, {"nearest", "linear", "both"}, "What lies between texels");
        settings.add("padded_rows", padded_rows_,
                     "The mistake of leaving OpenGL to expect padding");
    }

    void draw(const Frame& frame) override {
        if (shown_ != Shown::both) return draw_with(static_cast<Filter>(shown_), frame);
        draw_with(Filter::nearest, frame.pane(half(0)));
        draw_with(Filter::linear, frame.pane(half(1)));
    }

    void annotate(const Overlay& overlay) override {
        if (shown_ == Shown::both) {
            overlay.pane(half(0)).title("GL_NEAREST");
            overlay.pane(half(1)).title("GL_LINEAR");
        }
        overlay.caption(fmt::format("{} × {} texels, coordinates from {:.3g} to {:.3g}", size.x,
                                    size.y, 0 - margin, 1 + margin));
    }

private:
    enum class Shown { nearest, linear, both };

    static Rect half(int index) { return Rect{}.cell(index, 2); }

    void draw_with(Filter chosen, const Frame& frame) {
        filter = chosen;
        TexturedQuad::draw(frame);
    }

    void fill_texture(const glm::u8vec3* texels) const override {
        std::vector<glm::u8vec3> roomy(texels, texels + std::ptrdiff_t{size.x} * size.y);
        roomy.resize(roomy.size() + size.y);  // The mistake runs over the end of the texels.
        if (padded_rows_) glPixelStorei(GL_UNPACK_ALIGNMENT, 4);
        TexturedQuad::fill_texture(roomy.data());
    }

    Shown shown_ = Shown::both;
    bool padded_rows_ = false;
};

VOXLAB_EXHIBIT(Exhibit)

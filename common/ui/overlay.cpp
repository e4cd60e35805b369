#include "ui/overlay.hpp"

#include <imgui.h>

#include <algorithm>
#include <vector>

#include "gl/texture.hpp"
#include "ui/gui.hpp"

namespace voxlab {
namespace {

constexpr int body_font = 0, title_font = 1;

ImU32 packed(glm::vec4 color) {
    return ImGui::ColorConvertFloat4ToU32({color.r, color.g, color.b, color.a});
}

glm::vec2 pixel_size(int font, const std::string& words) {
    ImFont* type = ImGui::GetIO().Fonts->Fonts[font];
    const ImVec2 size = type->CalcTextSizeA(size_of(type), FLT_MAX, 0, words.c_str());
    return {size.x, size.y};
}

}  // namespace

/// ImGui's draw list, kept inside one overlay. ImGui counts pixels down from the top left.
class Overlay::Pen {
public:
    explicit Pen(const Overlay& overlay) : overlay_(overlay) {
        list_->PushClipRect(at({0, 1}), at({1, 0}));
    }
    ~Pen() { list_->PopClipRect(); }

    ImDrawList* operator->() const { return list_; }

    ImVec2 at(glm::vec2 place) const {
        const glm::vec2 pixel =
            overlay_.top_left_ + glm::vec2(place.x, 1 - place.y) * overlay_.size_;
        return {pixel.x, pixel.y};
    }

private:
    const Overlay& overlay_;
    ImDrawList* list_ = ImGui::GetBackgroundDrawList();
};

Overlay Overlay::pane(const Rect& part) const {
    const glm::vec2 low = glm::round(part.min * size_), high = glm::round(part.max * size_);
    Overlay inner(glm::max(high - low, 1.0f));
    inner.top_left_ = top_left_ + glm::vec2(low.x, size_.y - high.y);
    return inner;
}

glm::vec2 Overlay::place_of(glm::ivec2 pixel) const {
    const glm::vec2 from_top = (glm::vec2(pixel) + 0.5f - top_left_) / size_;
    return {from_top.x, 1 - from_top.y};
}

glm::vec2 Overlay::points(float across, float up) const {
    return glm::vec2(across, up) * gui_scale() / size_;
}

void Overlay::title(const std::string& words, glm::vec4 color) const {
    write(title_font, glm::vec2(0.5f, 1) - points(0, 9), words, color, anchor::top);
}

void Overlay::caption(const std::string& words, glm::vec4 color) const {
    text(glm::vec2(0.5f, 0) + points(0, 9), words, color, anchor::bottom);
}

void Overlay::text(glm::vec2 place, const std::string& words, glm::vec4 color,
                   glm::vec2 anchor) const {
    write(body_font, place, words, color, anchor);
}

glm::vec2 Overlay::text_size(const std::string& words) const {
    return pixel_size(body_font, words) / size_;
}

void Overlay::write(int font, glm::vec2 place, const std::string& words, glm::vec4 color,
                    glm::vec2 anchor) const {
    const Pen pen(*this);
    ImFont* type = ImGui::GetIO().Fonts->Fonts[font];
    const ImVec2 corner =
        pen.at(place + (glm::vec2(0, 1) - anchor) * pixel_size(font, words) / size_);

    // A dark edge keeps the words readable over a bright picture.
    for (const ImVec2 shift : {ImVec2(-1, 0), ImVec2(1, 0), ImVec2(0, -1), ImVec2(0, 1)}) {
        pen->AddText(type, size_of(type), {corner.x + shift.x, corner.y + shift.y},
                     packed({0, 0, 0, 0.6f}), words.c_str());
    }
    pen->AddText(type, size_of(type), corner, packed(color), words.c_str());
}

void Overlay::line(glm::vec2 from, glm::vec2 to, glm::vec4 color, float width) const {
    path(std::vector{from, to}, color, width);
}

void Overlay::path(std::span<const glm::vec2> places, glm::vec4 color, float width) const {
    const Pen pen(*this);
    // ImGui numbers its vertices in 16 bits, so a very long path is thinned. It keeps both ends.
    const std::size_t count = std::min<std::size_t>(places.size(), 1500);
    for (std::size_t i = 0; i < count; ++i) {
        pen->PathLineTo(pen.at(places[i == 0 ? 0 : i * (places.size() - 1) / (count - 1)]));
    }
    pen->PathStroke(packed(color), 0, width * gui_scale());
}

void Overlay::arrow(glm::vec2 from, glm::vec2 to, glm::vec4 color, float width) const {
    if (from == to) return;
    const glm::vec2 along = glm::normalize((to - from) * size_) * (4 + 3 * width);
    const glm::vec2 base = to - points(along.x, along.y);
    const glm::vec2 side = points(-along.y, along.x) * 0.45f;
    line(from, base, color, width);
    const Pen pen(*this);
    pen->AddTriangleFilled(pen.at(to), pen.at(base - side), pen.at(base + side), packed(color));
}

void Overlay::dot(glm::vec2 place, glm::vec4 color, float radius) const {
    const Pen pen(*this);
    pen->AddCircleFilled(pen.at(place), radius * gui_scale(), packed(color));
}

void Overlay::ring(glm::vec2 place, glm::vec4 color, float radius) const {
    const Pen pen(*this);
    pen->AddCircle(pen.at(place), radius * gui_scale(), packed({0, 0, 0, 0.6f}), 0,
                   4 * gui_scale());
    pen->AddCircle(pen.at(place), radius * gui_scale(), packed(color), 0, 2 * gui_scale());
}

void Overlay::fill(const Rect& rect, glm::vec4 color) const {
    const Pen pen(*this);
    pen->AddRectFilled(pen.at(rect.min), pen.at(rect.max), packed(color));
}

void Overlay::outline(const Rect& rect, glm::vec4 color, float width) const {
    const Pen pen(*this);
    pen->AddRect(pen.at({rect.min.x, rect.max.y}), pen.at({rect.max.x, rect.min.y}), packed(color),
                 0, 0, width * gui_scale());
}

void Overlay::image(const Texture& texture) const {
    const Pen pen(*this);
    pen->AddImage(gui_texture<ImTextureID>(texture.id()), pen.at({0, 0}), pen.at({1, 1}));
}

}  // namespace voxlab

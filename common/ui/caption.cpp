#include "ui/caption.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>

#include "ui/gui.hpp"

namespace voxlab {

int draw_caption(const std::string& words, int index, int count, int width) {
    ImFont* type = ImGui::GetIO().Fonts->Fonts[1];
    const float em = size_of(type), bottom = ImGui::GetIO().DisplaySize.y;
    const float room = std::max(width - 6 * em, em);
    const ImVec2 size = type->CalcTextSizeA(em, FLT_MAX, room, words.c_str());
    // Two lines at least, so that the picture above does not jump from page to page.
    const int height = static_cast<int>(std::max(size.y, 2 * em) + em);
    const float top = bottom - height;

    ImDrawList* pen = ImGui::GetBackgroundDrawList();
    pen->AddRectFilled({0, top}, ImVec2(width, bottom), ImGui::GetColorU32(ImGuiCol_WindowBg));
    pen->AddRectFilled({0, top}, {width * (index + 1.0f) / count, top + em / 10},
                       ImGui::GetColorU32(ImGuiCol_SliderGrab));
    pen->AddText(type, em, {em, top + (height - size.y) / 2}, ImGui::GetColorU32(ImGuiCol_Text),
                 words.c_str(), nullptr, room);
    const std::string page = fmt::format("{} / {}", index + 1, count);
    const ImVec2 page_size = ImGui::CalcTextSize(page.c_str());
    pen->AddText({width - em - page_size.x, top + (height - page_size.y) / 2},
                 ImGui::GetColorU32(ImGuiCol_TextDisabled), page.c_str());
    return height;
}

}  // namespace voxlab

#include "ui/gui.hpp"

#include <imgui.h>
#include <imgui_impl_opengl2.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#include "base/error.hpp"
#include "base/files.hpp"

namespace voxlab {
namespace {

constexpr float body_size = 16;
constexpr float title_size = 21;

void load_fonts(float scale) {
    // Latin, Greek, punctuation with super- and subscripts, arrows and some mathematics.
    static constexpr ImWchar letters[] = {0x20,   0x17f,  0x391,  0x3c9,  0x2010, 0x208e, 0x2190,
                                          0x2194, 0x2202, 0x222b, 0x2248, 0x2265, 0};
    if (!std::filesystem::exists(VOXLAB_FONT)) {
        fail("{}: no such file; install fonts-dejavu-core", VOXLAB_FONT);
    }
    ImFontConfig config;
    config.OversampleH = 2;
    for (const float size : {body_size, title_size}) {
        ImGui::GetIO().Fonts->AddFontFromFileTTF(VOXLAB_FONT, size * scale, &config, letters);
    }
}

void set_style(float scale) {
    ImGuiStyle& style = ImGui::GetStyle();
    style.WindowBorderSize = 0;
    style.WindowPadding = {12, 12};
    style.FramePadding = {6, 3};
    style.ItemSpacing = {8, 6};
    style.FrameRounding = style.GrabRounding = style.PopupRounding = 3;
    style.ScaleAllSizes(scale);

    const auto paint = [&](std::initializer_list<ImGuiCol> parts, int r, int g, int b) {
        for (const ImGuiCol part : parts) style.Colors[part] = ImColor(r, g, b);
    };
    paint({ImGuiCol_Text}, 226, 229, 235);
    paint({ImGuiCol_TextDisabled}, 140, 147, 160);
    paint({ImGuiCol_WindowBg, ImGuiCol_PopupBg}, 29, 32, 39);
    paint({ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Separator}, 48, 53, 64);
    paint({ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered}, 62, 69, 84);
    paint({ImGuiCol_SliderGrab, ImGuiCol_Header, ImGuiCol_HeaderHovered}, 58, 116, 180);
    paint({ImGuiCol_Tab}, 38, 42, 51);
    paint({ImGuiCol_TabHovered, ImGuiCol_TabActive, ImGuiCol_PlotHistogram}, 58, 116, 180);
    style.Colors[ImGuiCol_ModalWindowDimBg] = ImColor(0, 0, 0, 140);
    paint({ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark, ImGuiCol_ButtonActive}, 96, 165, 235);
}

}  // namespace

Gui::Gui(Pipeline pipeline, float scale) : pipeline_(pipeline) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;  // Leave no file in the user's folder.
    load_fonts(scale);
    set_style(scale);
    if (pipeline == Pipeline::fixed) ImGui_ImplOpenGL2_Init();
    if (pipeline == Pipeline::core) ImGui_ImplOpenGL3_Init("#version 330 core");
}

Gui::~Gui() {
    if (pipeline_ == Pipeline::fixed) ImGui_ImplOpenGL2_Shutdown();
    if (pipeline_ == Pipeline::core) ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
}

void Gui::begin(glm::ivec2 size, void (*read_input)()) const {
    if (pipeline_ == Pipeline::fixed) ImGui_ImplOpenGL2_NewFrame();
    if (pipeline_ == Pipeline::core) ImGui_ImplOpenGL3_NewFrame();
    ImGui::GetIO().DisplaySize = ImVec2(size.x, size.y);
    if (read_input != nullptr) read_input();

    // Before version 1.89.6, the GLUT back end starts the frame itself.
    if (read_input == nullptr || IMGUI_VERSION_NUM >= 18960) ImGui::NewFrame();
}

void Gui::end() const {
    ImGui::Render();
    if (pipeline_ == Pipeline::fixed) ImGui_ImplOpenGL2_RenderDrawData(ImGui::GetDrawData());
    if (pipeline_ == Pipeline::core) ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

bool gui_is_busy() {
    return ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) || ImGui::IsAnyItemActive();
}

bool close_menus() {
    if (!ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) return false;
    ImGui::ClosePopupToLevel(0, true);
    return true;
}

float size_of(const ImFont* font) {
#if IMGUI_VERSION_NUM >= 19200
    return font->LegacySize;
#else
    return font->FontSize;
#endif
}

float gui_scale() {
    return ImGui::GetFontSize() / body_size;
}

}  // namespace voxlab

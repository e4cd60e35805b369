// Dear ImGui, which draws the panel and the labels over a picture.
#pragma once

#include <bit>
#include <cstdint>
#include <glm/glm.hpp>

#include "gl/driver.hpp"

struct ImFont;

namespace voxlab {

/// Owns ImGui's context, look and renderer. It needs an OpenGL context, but no window.
class Gui {
public:
    /// `scale` enlarges all type and lines.
    Gui(Pipeline pipeline, float scale);
    ~Gui();
    Gui(const Gui&) = delete;
    Gui& operator=(const Gui&) = delete;

    /// Widgets and overlays go between these two. They are drawn into the bound framebuffer.
    /// `read_input` is a window's own start of a frame, if there is a window.
    void begin(glm::ivec2 size, void (*read_input)() = nullptr) const;
    void end() const;

private:
    Pipeline pipeline_;
};

/// The scale that the Gui was made with.
float gui_scale();

/// The height in pixels that one of the Gui's fonts was loaded with.
float size_of(const ImFont* font);

/// Whether a menu is open or a control is being worked, so that the mouse is not the picture's.
bool gui_is_busy();

/// Closes any open menu or colour picker. Returns whether there was one.
bool close_menus();

/// An OpenGL texture's name as an ImTextureID, which is a pointer or a number, by ImGui's version.
template <class Id>
Id gui_texture(GLuint texture) {
    return std::bit_cast<Id>(static_cast<std::uintptr_t>(texture));
}

}  // namespace voxlab

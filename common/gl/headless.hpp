#pragma once

#include "gl/driver.hpp"

namespace voxlab {

/// An OpenGL context with no window, current for as long as it lives. It has no pixels of its own:
/// draw into a Framebuffer. Built with EGL it needs no display; without, it is a hidden GLUT
/// window.
class HeadlessContext {
public:
    explicit HeadlessContext(Pipeline pipeline);
    ~HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;

private:
    [[maybe_unused]] void* display_ = nullptr;
};

}  // namespace voxlab

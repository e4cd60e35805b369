// Handles over the picture, by which the mouse drags a scene's clip shapes (lesson 24).
#pragma once

#include <optional>

#include "app/clip_grips.hpp"
#include "app/pointer.hpp"
#include "scene/scene.hpp"
#include "ui/overlay.hpp"

namespace voxlab {

/// An orange handle moves its shape, a blue one resizes it, and a green one tilts it.
class ClipHandles {
public:
    /// For Lesson::on_pointer. A press that misses every handle is left to the camera.
    bool on_pointer(const Pointer& pointer, Scene& scene);

    /// For Lesson::annotate.
    void draw(const Overlay& overlay, const Scene& scene) const;

private:
    /// A grip, with the shape and the mouse's ray as they were when the mouse came to it.
    struct Hold {
        std::size_t shape_index = 0;
        std::size_t grip_index = 0;
        ClipShape shape;
        Grip grip;
        Ray ray;
    };

    static std::optional<Hold> under(const Pointer& pointer, const Scene& scene);

    std::optional<Hold> hold_;
};

}  // namespace voxlab

// Drawing the building, or any other polygons, with OpenGL (lessons 31 and 32).
#pragma once

#include "gl/frame.hpp"
#include "gl/shader_library.hpp"
#include "props/building.hpp"
#include "scene/camera.hpp"

namespace voxlab {

/// Draws polygons in the order given, each over what is there. The depth test is the caller's
/// business.
class PolygonPainter {
public:
    PolygonPainter(ShaderLibrary& shaders, const Building& building);

    /// For all that is drawn from now on.
    void aim(const Frame& frame, const Camera& camera);

    /// In their own colours.
    void draw_plain(const Polygons& polygons) const;

    /// By the light of the building's lamps, times `brightness`.
    void draw_lit(const Polygons& polygons, float brightness = 1) const;

private:
    ShaderLibrary& shaders_;
    Texture floor_shade_;
    glm::mat4 world_to_clip_{1};
};

}  // namespace voxlab

// Handing polygons to OpenGL (lessons 29, 31 and 32).
#pragma once

#include "gl/mesh.hpp"
#include "visibility/polygon.hpp"

namespace voxlab {

/// A fan of triangles for each polygon, for shaders/lib/polygon.vert. OpenGL promises to draw them
/// in the order given.
Mesh polygon_mesh(const Polygons& polygons);

}  // namespace voxlab

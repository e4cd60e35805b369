// Wavefront OBJ files: their vertices, normals and faces. Materials and textures are passed over.
#pragma once

#include "base/files.hpp"
#include "scene/triangle_mesh.hpp"

namespace voxlab {

/// Faces must be convex. Those without normals are flat.
TriangleMesh read_obj(const Path& path, glm::dvec3 anchor = glm::dvec3(0));

}  // namespace voxlab

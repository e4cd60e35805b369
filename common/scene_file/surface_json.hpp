// A scene's lists of coloured things as JSON: widgets, isosurfaces and meshes.
#pragma once

#include "base/files.hpp"
#include "scene/list_limit.hpp"
#include "scene/scene.hpp"
#include "settings/settings.hpp"

namespace voxlab {

Transfer2d transfer_2d_from_json(const Json& list);
std::vector<Isosurface> isosurfaces_from_json(const Json& list);

/// OBJ files are looked for in `folder`.
std::vector<SceneMesh> meshes_from_json(const Json& list, const Path& folder, glm::dvec3 anchor);

std::string to_json(const Transfer2d& transfer);
std::string to_json(const std::vector<Isosurface>& surfaces);
std::string to_json(const std::vector<SceneMesh>& meshes);

}  // namespace voxlab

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

Json json_of(const Transfer2d& transfer);
Json json_of(const std::vector<Isosurface>& surfaces);
Json json_of(const std::vector<SceneMesh>& meshes);

}  // namespace voxlab

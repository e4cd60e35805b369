// From what a user names on the command line to a scene.
#pragma once

#include <optional>

#include "base/files.hpp"
#include "formats/read_options.hpp"
#include "scene/scene.hpp"

namespace voxlab {

/// Where a volume came from, so that a saved scene can name it again.
struct VolumeOrigin {
    std::string data_set;  ///< Either this,
    Path file;             ///< or this, in full.
    std::string raw;
    std::optional<int> pick;
};

struct Input {
    Scene scene;
    bool is_scene_file = false;
    std::vector<std::string> stated_keys;  ///< The keys that a scene file gave.
    VolumeOrigin origin;
};

/// A file or folder hides a data set of the same name, unless this stands before the name.
constexpr std::string_view data_set_mark = "data:";

/// Scene files are known by their ending, .json.
bool is_scene_file(const Path& path);

/// `name` is a scene file, a volume file, or a data set's name. A volume file is shown lit, with
/// suggested settings; a data set comes with its own. `size` replaces the scene's.
/// A relative path starts from `folder`.
Input load_input(const std::string& name, std::optional<glm::ivec2> size = std::nullopt,
                 const ReadOptions& options = {}, const Path& folder = {});

/// Only the volume that `name` stands for.
Volume load_volume(const std::string& name, const ReadOptions& options = {});

}  // namespace voxlab

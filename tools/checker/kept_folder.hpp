// A folder that voxlab writes again and again, and that people edit in between.
#pragma once

#include "archive/archive.hpp"
#include "base/files.hpp"

namespace voxlab {

struct KeptFile {
    std::string name;
    bool outdated;  ///< It was changed, and there is a new version of it too.
};

/// Writes `files` into `folder`. One that is there already is replaced only if it is still as an
/// earlier call wrote it, which a hidden file called `manifest` records. Returns those that were
/// left as they are, and that differ from what is in `files`.
std::vector<KeptFile> update_folder(const Path& folder, const FileTree& files,
                                    const std::string& manifest);

}  // namespace voxlab

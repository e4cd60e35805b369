#pragma once

#include <functional>
#include <optional>
#include <string>

namespace voxlab {

/// What a user can say about a volume file that the file does not settle itself.
struct ReadOptions {
    /// Read it as bare voxels: "256x256x128,uint16", and if need be "big", "skip=N",
    /// "spacing=1x1x2".
    std::string raw;

    /// Which of several volumes, from 1: a DICOM series, a time step or a colour channel.
    std::optional<int> pick;

    /// Is told now and then what fraction of the voxels has been read. It may throw, to give up.
    std::function<void(float)> progress = [](float /*fraction*/) {};
};

}  // namespace voxlab

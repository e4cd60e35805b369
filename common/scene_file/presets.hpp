// Transfer functions kept in files: the course's own in datasets/presets/, or a user's.
#pragma once

#include "base/files.hpp"
#include "transfer/curve.hpp"
#include "volume/volume.hpp"

namespace voxlab {

std::vector<std::string> preset_names();

/// A preset by name, or from a file whose path is relative to `folder`. A preset marked `relative`
/// has values from 0 to 1, which are spread over the `volume`'s range.
TransferFunction load_preset(const std::string& name, const Path& folder, const Volume& volume);

}  // namespace voxlab

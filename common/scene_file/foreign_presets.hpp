// Transfer functions saved by 3D Slicer and ParaView. Both keep colour and opacity as two separate
// curves, which may bend; here they become one curve with enough rows to follow them.
#pragma once

#include "settings/settings.hpp"
#include "transfer/curve.hpp"

namespace voxlab {

/// From .vp and from .vp.json. Slicer's opacities are those of a millimetre, and ours those of the
/// volume's smallest `spacing`.
TransferFunction from_slicer_text(const std::string& text, float spacing);
TransferFunction from_slicer_json(const Json& json, float spacing);

/// The preset called `name`, which may be empty if there is only one. As in ParaView, it is
/// stretched over the volume's `range`. One that has no opacity gets a faint ramp.
TransferFunction from_paraview_json(const Json& presets, const std::string& name, Interval range);

}  // namespace voxlab

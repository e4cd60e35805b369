// Transfer functions and other curves as JSON rows: [value, result...].
#pragma once

#include "settings/settings.hpp"
#include "transfer/curve.hpp"

namespace voxlab {

/// From rows of [value, r, g, b, opacity].
TransferFunction transfer_from_json(const Json& rows);

/// From rows of [value, factor]; there may be none.
Curve<float> factors_from_json(const Json& rows);

Json json_of(const TransferFunction& transfer);
Json json_of(const Curve<float>& factors);

}  // namespace voxlab

// First guesses at how to show a volume that nobody has tuned anything for.
#pragma once

#include "transfer/curve.hpp"
#include "volume/volume.hpp"

namespace voxlab {

struct Suggestion {
    TransferFunction transfer;
    Interval window;          ///< For slices and maximum projections.
    Interval average_window;  ///< Narrower, since every ray's average is diluted by air.
    float threshold = 0;      ///< On the most prominent surface.

    /// Hides the false surface where the data meets a fill value. No points: there is none.
    Curve<float> gradient_opacity;
};

Suggestion suggest_for(const Volume& volume);

}  // namespace voxlab

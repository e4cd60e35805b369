// The mark that one voxel leaves on the picture (lesson 18).
#pragma once

#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <glm/gtc/constants.hpp>

namespace voxlab {

/// A footprint is cut off this many standard deviations from its middle, at 1% of its peak.
constexpr float footprint_reach = 3;

/// The bell exp(-r² / 2), by r². Every footprint is this one, moved and stretched.
class FootprintTable {
public:
    FootprintTable() {
        for (int i = 0; i < size; ++i) weights_[i] = std::exp(-(i + 0.5f) / size * limit / 2);
    }

    float operator()(float squared_radius) const {
        if (!(squared_radius < limit)) return 0;
        return weights_[glm::clamp(static_cast<int>(squared_radius * (size / limit)), 0, size - 1)];
    }

    /// Its integral over the plane, short of the 2π of a bell that is not cut off.
    static float area() { return glm::two_pi<float>() * (1 - std::exp(-limit / 2)); }

private:
    static constexpr int size = 1024;
    static constexpr float limit = footprint_reach * footprint_reach;
    std::array<float, size> weights_{};
};

/// A voxel, ready to be drawn. Places and distances are in pixels.
struct Splat {
    glm::vec2 center;
    glm::vec2 reach;  ///< Half the sides of a rectangle round the footprint.
    glm::mat2 shape;  ///< For an offset d from the centre, r² is dot(d, shape * d).
    glm::vec3 color;
    float opacity;
    float thickness;  ///< Along the ray through its centre, in smallest voxel spacings.
};

}  // namespace voxlab

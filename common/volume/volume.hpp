// A box of voxels, each holding one number (lesson 05).
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "base/interval.hpp"
#include "base/parallel.hpp"
#include "volume/grid.hpp"

namespace voxlab {

/// Voxels keep the type that their file gave them: a CT scan as floats would be twice the size.
using Voxels =
    std::variant<std::vector<std::uint8_t>, std::vector<std::int8_t>, std::vector<std::uint16_t>,
                 std::vector<std::int16_t>, std::vector<std::uint32_t>, std::vector<std::int32_t>,
                 std::vector<std::uint64_t>, std::vector<std::int64_t>, std::vector<float>,
                 std::vector<double>>;

/// "uint8", "int16", "float32" and so on.
std::string type_name(const Voxels& voxels);
std::size_t bytes_per_voxel(const Voxels& voxels);

/// Turns a stored number into the value that it stands for.
struct Rescale {
    float slope = 1;
    float intercept = 0;

    float operator()(float stored) const { return stored * slope + intercept; }
    bool operator==(const Rescale&) const = default;
};

class Volume {
public:
    /// NaN and -infinity become the lowest finite value, and +infinity the highest. One
    /// number that is too large for floats is taken for "no data", like NaN. Throws if the values
    /// themselves are beyond what floats can hold or tell apart.
    Volume(const Grid& grid, Voxels voxels, Rescale rescale = {});

    const Grid& grid() const { return grid_; }
    glm::ivec3 size() const { return grid_.size; }

    /// Turns the volume in the world, about its first voxel.
    void reorient(const glm::mat3& axes, bool anatomical) {
        grid_.axes = axes;
        grid_.anatomical = anatomical;
    }

    /// The value of a voxel. One outside the volume reads as the nearest one inside.
    float at(glm::ivec3 voxel) const {
        const std::size_t offset = grid_.offset(glm::clamp(voxel, glm::ivec3(0), grid_.size - 1));
        return std::visit([&](const auto& stored) { return rescale_(stored[offset]); }, voxels_);
    }

    /// The eight values from `voxel` to `voxel + 1`, x fastest: quicker than eight calls of at().
    std::array<float, 8> corners(glm::ivec3 voxel) const;

    Interval range() const { return range_; }

    /// The range, less a few far outliers and any value that only marks "no data".
    Interval usual_range() const { return usual_range_; }
    double mean() const { return mean_; }

    const Voxels& stored() const { return voxels_; }
    Rescale rescale() const { return rescale_; }

    /// A copy of the stored voxels with their NaNs and infinities put back, for writing to a file.
    Voxels as_read() const;

private:
    Grid grid_;
    Voxels voxels_;
    Rescale rescale_;
    Interval range_;
    Interval usual_range_;
    double mean_ = 0;
    std::vector<std::pair<std::uint32_t, double>> replaced_;
};

/// One `value_of(voxel)` for every voxel of `grid`, in memory order, computed on all cores.
template <class Value, class Function>
std::vector<Value> for_all_voxels(const Grid& grid, const Function& value_of) {
    std::vector<Value> values(grid.count());
    parallel_for(grid.size.z, [&](int z) {
        Value* next = &values[grid.offset({0, 0, z})];
        for (int y = 0; y < grid.size.y; ++y) {
            for (int x = 0; x < grid.size.x; ++x) {
                *next++ = static_cast<Value>(value_of(glm::ivec3(x, y, z)));
            }
        }
    });
    return values;
}

/// A volume whose voxels are `value_of(voxel)`.
template <class Stored = float, class Function>
Volume make_volume(const Grid& grid, const Function& value_of) {
    return {grid, for_all_voxels<Stored>(grid, value_of)};
}

}  // namespace voxlab

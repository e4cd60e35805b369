#include "volume/volume.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <span>

#include "base/error.hpp"
#include "volume/outliers.hpp"

namespace voxlab {
namespace {

/// Of the usable numbers only.
struct Totals {
    double lowest = std::numeric_limits<double>::max();
    double highest = std::numeric_limits<double>::lowest();
    double sum = 0;
    std::size_t count = 0;
};

/// Renderers compute in floats, subtract voxels and divide by their spacing, so a number near the
/// floats' end is no better than infinity.
double largest_usable_on(const Grid& grid) {
    return 1e37 * std::min(grid.smallest_spacing(), 1.0f);
}

template <class Stored>
Totals totals_of(std::span<const Stored> numbers, double largest_usable) {
    Stored lowest = std::numeric_limits<Stored>::max();
    Stored highest = std::numeric_limits<Stored>::lowest();
    std::conditional_t<sizeof(Stored) <= 2, std::int64_t, double> sum = 0;
    std::size_t count = 0;
    for (const Stored number : numbers) {
        if constexpr (std::is_floating_point_v<Stored>) {
            if (!(std::abs(number) <= largest_usable)) continue;
        }
        lowest = std::min(lowest, number);
        highest = std::max(highest, number);
        sum += number;
        ++count;
    }
    return {static_cast<double>(lowest), static_cast<double>(highest), static_cast<double>(sum),
            count};
}

/// Sums up the voxels, and replaces those that are not usable numbers.
template <class Stored>
Totals survey(std::vector<Stored>& numbers, const Grid& grid,
              std::vector<std::pair<std::uint32_t, double>>& replaced) {
    const int slices = grid.size.z;
    const double largest_usable = largest_usable_on(grid);
    const std::size_t length = numbers.size() / slices;
    std::vector<Totals> parts(slices);
    parallel_for(slices, [&](int z) {
        parts[z] =
            totals_of(std::span<const Stored>(numbers).subspan(z * length, length), largest_usable);
    });

    Totals all;
    for (const Totals& part : parts) {
        all = {std::min(all.lowest, part.lowest), std::max(all.highest, part.highest),
               all.sum + part.sum, all.count + part.count};
    }
    if (all.count == 0) all.lowest = all.highest = 0;
    if (all.count < numbers.size()) {
        double fill = 0;
        for (Stored& number : numbers) {
            const auto value = static_cast<double>(number);
            if (std::abs(value) <= largest_usable) continue;
            replaced.emplace_back(&number - numbers.data(), value);
            number = value == std::numeric_limits<double>::infinity() ? all.highest : all.lowest;
            if (!std::isfinite(value)) continue;
            if (fill != 0 && fill != std::abs(value)) {
                fail(
                    "holds values such as {:g}, but floats can be drawn only up to {:.0e}; scale "
                    "them down",
                    value, largest_usable);
            }
            fill = std::abs(value);
        }
    }
    return all;
}

/// `step` is the least difference that the stored numbers can show, or 0 if floats hold them all.
void check_floats_suffice(double lowest, double highest, double step, const Grid& grid) {
    const double width = std::abs(highest - lowest),
                 size = std::max(std::abs(lowest), std::abs(highest));
    if (!(size <= largest_usable_on(grid)))
        fail("its scale factor makes the values too large for floats");
    if (width == 0) return;
    if (width < 1e-30 * std::max(grid.smallest_spacing(), 1.0f))
        fail("its values differ by only {:g}, which is too little for floats; scale them up",
             width);
    const double float_step = std::ldexp(1.0, std::ilogb(size) - 23);
    if (step > 0 && float_step > std::max(step, width / 256)) {
        fail(
            "its values, from {} to {}, are too close for floats to tell apart; subtract their "
            "offset",
            lowest, highest);
    }
}

}  // namespace

std::size_t bytes_per_voxel(const Voxels& voxels) {
    return std::visit([]<class Stored>(const std::vector<Stored>&) { return sizeof(Stored); },
                      voxels);
}

std::string type_name(const Voxels& voxels) {
    const auto family = []<class Stored>(const std::vector<Stored>&) {
        if (std::is_floating_point_v<Stored>) return "float";
        return std::is_signed_v<Stored> ? "int" : "uint";
    };
    return fmt::format("{}{}", std::visit(family, voxels), 8 * bytes_per_voxel(voxels));
}

Volume::Volume(const Grid& grid, Voxels voxels, Rescale rescale)
    : grid_(grid), voxels_(std::move(voxels)), rescale_(rescale) {
    const std::size_t count = std::visit([](auto& stored) { return stored.size(); }, voxels_);
    if (count == 0 || count != grid.count()) {
        fail("{} voxels do not fill a grid of {}x{}x{}", count, grid.size.x, grid.size.y,
             grid.size.z);
    }
    const Totals totals =
        std::visit([&](auto& stored) { return survey(stored, grid, replaced_); }, voxels_);
    const bool is_float = type_name(voxels_).starts_with("float");
    const bool is_held = is_float && bytes_per_voxel(voxels_) == 4 && rescale.intercept == 0;
    const auto exactly = [&](double stored) { return stored * rescale.slope + rescale.intercept; };
    check_floats_suffice(exactly(totals.lowest), exactly(totals.highest),
                         is_held    ? 0
                         : is_float ? 1e-300
                                    : std::abs(rescale.slope),
                         grid);

    const float first = rescale(totals.lowest);
    const float last = rescale(totals.highest);
    range_ = {std::min(first, last), std::max(first, last)};
    usual_range_ = find_usual_range(*this);
    mean_ = exactly(totals.sum / std::max<double>(totals.count, 1));
}

Voxels Volume::as_read() const {
    Voxels voxels = voxels_;
    const auto restore = [&](auto& stored) {
        for (const auto& [offset, value] : replaced_) stored[offset] = value;
    };
    std::visit(restore, voxels);
    return voxels;
}

std::array<float, 8> Volume::corners(glm::ivec3 voxel) const {
    const glm::ivec3 low = glm::clamp(voxel, glm::ivec3(0), grid_.size - 1);
    const glm::ivec3 apart = glm::clamp(voxel + 1, glm::ivec3(0), grid_.size - 1) - low;
    const std::size_t x = apart.x;
    const std::size_t y = grid_.offset({0, apart.y, 0});
    const std::size_t z = grid_.offset({0, 0, apart.z});
    const auto fetch = [&](const auto& stored) {
        const auto value = [&, first = &stored[grid_.offset(low)]](std::size_t offset) {
            return rescale_(first[offset]);
        };
        return std::array{value(0), value(x),     value(y),     value(y + x),
                          value(z), value(z + x), value(z + y), value(z + y + x)};
    };
    return std::visit(fetch, voxels_);
}

}  // namespace voxlab

#include "formats/vtk_grids.hpp"

#include "base/text.hpp"

namespace voxlab {

void VtkPoints::set_coordinates(int axis, const Voxels& coordinates) {
    const std::vector<double> at = std::visit(
        [](const auto& numbers) { return std::vector<double>(numbers.begin(), numbers.end()); },
        coordinates);
    if (std::ssize(at) != size[axis])
        fail("has {} {} coordinates for {} points", at.size(), "xyz"[axis], size[axis]);
    origin[axis] = at[0];
    if (at.size() == 1) return;
    const double step = (at.back() - at[0]) / (at.size() - 1.0);
    steps[axis][axis] = step;
    for (std::size_t i = 0; i < at.size(); ++i) {
        if (!(std::abs(at[i] - at[0] - i * step) <= 0.05 * std::abs(step))) {
            fail(
                "its {} coordinates are unevenly spaced; make it an image first, as ParaView's "
                "Resample To Image does",
                "xyz"[axis]);
        }
    }
}

Grid VtkPoints::grid(bool of_cells) const {
    if (!of_cells) return placed_grid(size, steps, origin, false);
    return placed_grid(glm::max(size - 1, 1), steps,
                       origin + steps * glm::dvec3(glm::min(size - 1, 1)) / 2.0, false);
}

Volume read_vtk_array(const VtkPoints& points, const std::vector<VtkArray>& arrays,
                      const ReadOptions& options) {
    if (arrays.empty()) fail("has no array of values");
    std::vector<std::string> entries;
    std::vector<std::pair<const VtkArray*, int>> choices;
    for (const VtkArray& array : arrays) {
        if (array.channels < 1 || array.channels > 1000)
            fail("its array {:.30} has {} channels", array.name, array.channels);
        const std::size_t first = choices.size() + 1;
        for (int channel = 0; channel < array.channels; ++channel)
            choices.emplace_back(&array, channel);
        entries.push_back(fmt::format(
            "{}{}: {:.30}", first, array.channels > 1 ? fmt::format(" to {}", choices.size()) : "",
            array.name));
    }
    int chosen = 0;
    if (options.pick || arrays[0].channels > 1) {
        const std::string what =
            arrays.size() == 1 ? "channels" : "arrays (" + first_few(entries, 12, "; ") + ")";
        chosen = picked(static_cast<int>(choices.size()), what, options);
    } else if (arrays.size() > 1) {
        notice("its first array is opened; --pick takes another (" + first_few(entries, 12, "; ") +
               ")");
    }
    const auto [array, channel] = choices[chosen];
    const Grid grid = points.grid(array->of_cells);
    checked_size({grid.count() / grid.size.z, grid.size.z, array->channels});
    Voxels voxels = array->read(grid.count() * array->channels);
    keep_one_of(voxels, grid, {array->channels, 0}, channel);
    return {grid, std::move(voxels)};
}

}  // namespace voxlab

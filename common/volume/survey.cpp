#include "volume/survey.hpp"

#include <algorithm>
#include <map>

#include "volume/outliers.hpp"

namespace voxlab {

std::vector<float> values_at_faces(const Volume& volume) {
    const int thin = thin_axis(volume.grid()).value_or(-1);
    std::vector<float> values;
    int face = 0;
    for (glm::ivec3 voxel : scattered_voxels(volume.grid())) {
        face = (face + 1) % 6;
        if (face / 2 == thin) continue;
        voxel[face / 2] = face % 2 * (volume.size()[face / 2] - 1);
        values.push_back(volume.at(voxel));
    }
    std::ranges::sort(values);
    return values.empty() ? std::vector{volume.range().low} : values;
}

std::vector<float> labels_of(const Volume& volume) {
    // For each value: how many voxels have it, and how many of those have a neighbour that does.
    std::map<float, glm::ivec2> counts{{volume.range().low, {0, 0}}, {volume.range().high, {0, 0}}};
    std::vector<std::pair<float, float>> borders;
    for (const glm::ivec3 voxel : scattered_voxels(volume.grid())) {
        const float here = volume.at(voxel), next = volume.at(voxel + glm::ivec3(1, 1, 0));
        counts[here] += glm::ivec2(1, here == next);
        if (here != next) borders.emplace_back(here, next);
    }
    std::vector<float> values;
    std::size_t in_patches = 0;
    for (const auto& [value, count] : counts) {
        values.push_back(value);
        in_patches += 3 * count.y >= count.x ? 1 : 0;
    }
    if (values.size() > 2 && 10 * in_patches < 6 * values.size()) return {};
    if (values.size() <= 16) return values;

    // A smooth field in few levels is made of patches too, but each borders on the next level.
    const auto rank = [&](float value) {
        return std::ranges::lower_bound(values, value) - values.begin();
    };
    const auto leaps = std::ranges::count_if(borders, [&](const auto& pair) {
        return std::abs(rank(pair.first) - rank(pair.second)) > 3;
    });
    return 2 * leaps > std::ssize(borders) ? values : std::vector<float>{};
}

float share_above(const Volume& volume, float value) {
    const std::vector<glm::ivec3> voxels = scattered_voxels(volume.grid());
    const auto is_above = [&](glm::ivec3 voxel) { return volume.at(voxel) > value; };
    return static_cast<float>(std::ranges::count_if(voxels, is_above)) / voxels.size();
}

std::optional<int> thin_axis(const Grid& grid) {
    const glm::vec3 extent = grid.extent();
    for (int axis = 0; axis < 3; ++axis) {
        const int across = (axis + 1) % 3, up = (axis + 2) % 3;
        const bool one_slice = grid.size[axis] == 1 && grid.size[across] > 4 && grid.size[up] > 4;
        if (one_slice || 12 * extent[axis] < std::min(extent[across], extent[up])) return axis;
    }
    return std::nullopt;
}

}  // namespace voxlab

#include "splatting/slices.hpp"

#include <algorithm>
#include <numeric>

#include "base/parallel.hpp"

namespace voxlab {

std::vector<int> layers_far_to_near(const Grid& grid, const Camera& camera, int axis) {
    const Ray gaze = Ray{camera.eye, camera.forward()}.transformed(grid.world_to_voxel());
    const auto distance = [&](int layer) {
        return camera.parallel() ? layer * gaze.direction[axis]
                                 : glm::abs(layer - gaze.origin[axis]);
    };
    std::vector<int> layers(grid.size[axis]);
    std::iota(layers.begin(), layers.end(), 0);
    std::ranges::stable_sort(layers, std::greater(), distance);
    return layers;
}

glm::ivec3 loop_axes(const Grid& grid, const Camera& camera) {
    const glm::vec3 along = glm::abs(camera.forward() * grid.axes);
    if (along.x > along.y && along.x > along.z) return {0, 2, 1};
    return along.y > along.z ? glm::ivec3(1, 2, 0) : glm::ivec3(2, 1, 0);
}

Image paint_slices(const Scene& scene, int first_row, int end_row, const std::vector<int>& slices,
                   const ProjectSlice& project_slice, const PaintSplat& paint) {
    Image band({scene.size.x, std::max(end_row - first_row, 0)}, scene.background);
    if (band.size().y == 0) return band;

    // Threads may project slices in any order, but each pixel must get its splats in order. So
    // they take turns: a batch of slices shared out by slice, then its splats by strip of rows.
    constexpr int batch_size = 16, strip_count = 16;
    std::array<std::vector<Splat>, batch_size> batch;
    for (int done = 0; done < std::ssize(slices); done += batch_size) {
        parallel_for(batch_size, [&](int i) {
            batch[i].clear();
            if (done + i < std::ssize(slices)) project_slice(slices[done + i], batch[i]);
        });
        parallel_for(strip_count, [&](int i) {
            const int first = first_row + band.size().y * i / strip_count;
            const int last = first_row + band.size().y * (i + 1) / strip_count - 1;
            const Canvas strip{band, first_row, {0, first}, {scene.size.x - 1, last}};
            for (const std::vector<Splat>& splats : batch) {
                for (const Splat& splat : splats) {
                    const float middle = splat.center.y - 0.5f, reach = splat.reach.y;
                    if (middle + reach >= first && middle - reach <= last) paint(splat, strip);
                }
            }
        });
    }
    return band;
}

}  // namespace voxlab

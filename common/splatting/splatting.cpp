#include "splatting/splatting.hpp"

#include "splatting/projector.hpp"
#include "splatting/slices.hpp"

namespace voxlab {
namespace {

void paint(const Splat& splat, const Canvas& canvas, const FootprintTable& footprint) {
    const glm::vec2 middle = splat.center - 0.5f;  // Pixel i has its centre at i + 0.5.
    const glm::ivec2 low = glm::ceil(glm::max(middle - splat.reach, canvas.first));
    const glm::ivec2 high = glm::floor(glm::min(middle + splat.reach, canvas.last));

    // corrected_opacity(), with its logarithm taken once for the whole splat.
    const float density = -std::log1p(-glm::min(splat.opacity, 0.9999f)) * splat.thickness;
    for (int y = low.y; y <= high.y; ++y) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 offset = glm::vec2(x, y) - middle;
            const float weight = footprint(glm::dot(offset, splat.shape * offset));
            if (weight == 0) continue;
            glm::vec3& pixel = canvas.at(x, y);
            pixel += (1 - std::exp(-density * weight)) * (splat.color - pixel);
        }
    }
}

}  // namespace

Image render_splats(const Scene& scene, const Splatting& how, int first_row, int end_row) {
    end_row = std::min(end_row, scene.size.y);
    const Volume& volume = how.stand_in != nullptr ? *how.stand_in : *scene.volume;
    const Projector projector(scene, volume, how.kernel, {1.0f * first_row, 1.0f * end_row});
    const glm::ivec3 axes = loop_axes(volume.grid(), scene.camera);
    std::array<std::vector<int>, 3> order;
    for (int i = 0; i < 3; ++i) {
        order[i] = layers_far_to_near(volume.grid(), scene.camera, axes[i]);
    }
    const auto project_slice = [&](int slice, std::vector<Splat>& splats) {
        glm::ivec3 voxel(slice);
        for (const int row : order[1]) {
            voxel[axes[1]] = row;
            voxel[axes[2]] = 0;
            const Span wanted = projector.within_reach(voxel, axes[2]);
            if (wanted.empty()) continue;
            for (const int column : order[2]) {
                voxel[axes[2]] = column;
                if (column < wanted.enter || column > wanted.exit) continue;
                if (const auto splat = projector.splat_of(voxel)) splats.push_back(*splat);
            }
        }
    };

    const FootprintTable footprint;
    return paint_slices(
        scene, first_row, end_row, order[0], project_slice,
        [&](const Splat& splat, const Canvas& canvas) { paint(splat, canvas, footprint); });
}

glm::ivec3 draft_size(const Grid& grid, std::size_t most_voxels) {
    // Try ever larger cubes. A formula would go wrong for a volume that is thinner than one.
    glm::ivec3 size = grid.size;
    for (float side = grid.smallest_spacing();
         Grid{size}.count() > std::max<std::size_t>(most_voxels, 1);) {
        side *= 1.02f;
        size = glm::clamp(glm::ivec3(grid.extent() / side), glm::ivec3(1), grid.size);
    }
    return size;
}

}  // namespace voxlab

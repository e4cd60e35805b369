#include "splatting/splatting.hpp"

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/ext/scalar_common.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <numeric>

#include "base/error.hpp"
#include "rays/material.hpp"
#include "splatting/footprint.hpp"

namespace voxlab {
namespace {

/// The layers of voxels across one axis, farthest from the eye first.
std::vector<int> far_to_near(const Grid& grid, const Camera& camera, int axis) {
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

/// The axes from the outermost loop to the innermost. The first is the one most along the gaze.
glm::ivec3 loop_axes(const Grid& grid, const Camera& camera) {
    const glm::vec3 along = glm::abs(camera.forward() * grid.axes);
    if (along.x > along.y && along.x > along.z) return {0, 2, 1};
    return along.y > along.z ? glm::ivec3(1, 2, 0) : glm::ivec3(2, 1, 0);
}

/// Turns voxels into splats for the picture's rows within `rows`.
class Projector {
public:
    Projector(const Scene& scene, const Volume& volume, float kernel, Interval rows)
        : scene_(scene),
          volume_(volume),
          materials_(scene, volume),
          rows_(rows),
          variance_(kernel * kernel),
          to_world_(volume.grid().voxel_to_world()),
          forward_(scene.camera.forward()) {
        const Camera& camera = scene.camera;
        const glm::vec3 half(glm::vec2(scene.size) / 2.0f, 1);
        to_pixels_ = glm::scale(glm::translate(glm::mat4(1), half), half) *
                     camera.world_to_clip(scene.aspect()) * to_world_;

        // The planes through the rows' lower and upper edge, moved out by twice a bell's reach.
        const glm::vec4 y = glm::row(to_pixels_, 1), w = glm::row(to_pixels_, 3);
        sides_ = {y - rows.low * w, rows.high * w - y};
        for (glm::vec4& side : sides_) {
            side.w += 2 * footprint_reach * kernel * glm::length(glm::vec3(side));
            side += footprint_reach * w;
        }

        const glm::vec3 spacing = volume.grid().spacing;
        const float pixel = camera.height_at_target() / scene.size.y;
        matter_ = spacing.x * spacing.y * spacing.z / (pixel * pixel) /
                  scene.grid().smallest_spacing() / FootprintTable::area();
        if (!camera.parallel()) {
            matter_ *= camera.distance() * camera.distance();
            // A bell that comes closer than this to the eye is no ellipse in the picture.
            nearest_ = 2 * footprint_reach * kernel * glm::max(spacing.x, spacing.y, spacing.z);
        }
    }

    /// Which voxels of the line from `start` along `axis` may reach the rows. A band is drawn for
    /// a fraction of the picture's cost only if most voxels need not even be looked at.
    Span within_reach(glm::ivec3 start, int axis) const {
        Span span{-1, 1e30f};
        for (const glm::vec4 side : sides_) {
            const float height = glm::dot(side, glm::vec4(start, 1));
            span = overlap(span, span_between(height, side[axis], 0, 1e30f));
        }
        return span;
    }

    void add(glm::ivec3 voxel, std::vector<Splat>& splats) const {
        if (scene_.transfer(volume_.at(voxel)).a == 0) return;
        const glm::vec4 projected = to_pixels_ * glm::vec4(voxel, 1);
        if (projected.w <= nearest_) return;
        const glm::vec2 center = glm::vec2(projected) / projected.w;

        // A step along each axis of the grid, as the picture shows it. These stretch the bell.
        // It is widened by half a pixel too, or a small one could fall between the pixels.
        glm::mat2 spread(0.25f);
        for (int axis = 0; axis < 3; ++axis) {
            const glm::vec4 column = to_pixels_[axis];
            const glm::vec2 step = (glm::vec2(column) - center * column.w) / projected.w;
            spread += variance_ * glm::outerProduct(step, step);
        }
        const glm::vec2 reach = footprint_reach * glm::sqrt(glm::vec2(spread[0][0], spread[1][1]));
        if (center.y + reach.y < rows_.low || center.y - reach.y > rows_.high) return;
        if (center.x + reach.x < 0 || center.x - reach.x > scene_.size.x) return;

        const glm::vec3 place = transform_point(to_world_, voxel);
        const glm::vec3 from_eye = place - scene_.camera.eye;
        const float depth = glm::dot(from_eye, forward_);
        if (depth <= 0 || is_clipped(place)) return;
        const bool parallel = scene_.camera.parallel();
        const glm::vec4 material =
            materials_.at_voxel(voxel, parallel ? -forward_ : -glm::normalize(from_eye));
        if (material.a == 0) return;

        // The voxel's volume is shared out over the footprint: the wider, the thinner.
        float thickness = matter_ / glm::sqrt(glm::determinant(spread));
        if (!parallel) thickness *= glm::length(from_eye) / (depth * depth * depth);
        splats.push_back(
            {center, reach, glm::inverse(spread), material, glm::min(material.a, 1.0f), thickness});
    }

private:
    bool is_clipped(glm::vec3 place) const {
        return std::ranges::any_of(scene_.clip, [&](const ClipShape& shape) {
            const Span kept = span_in({place, forward_}, shape);
            return kept.enter > 0 || kept.exit <= 0;
        });
    }

    const Scene& scene_;
    const Volume& volume_;
    Materials materials_;
    Interval rows_;
    float variance_;
    glm::mat4 to_world_;
    glm::vec3 forward_;
    glm::mat4 to_pixels_;
    std::array<glm::vec4, 2> sides_;
    float matter_;  ///< The thickness of a splat whose deviation is one pixel, at a depth of 1.
    float nearest_ = 0;
};

/// Some rows of the picture, which one thread paints.
struct Strip {
    Image& band;
    int band_start;  ///< The picture's row that is the band's row 0.
    glm::vec2 first, last;
    const FootprintTable& footprint;
    bool corrected;

    void paint(const Splat& splat) const {
        const glm::vec2 middle = splat.center - 0.5f;  // Pixel i has its centre at i + 0.5.
        if (middle.y + splat.reach.y < first.y || middle.y - splat.reach.y > last.y) return;
        const glm::ivec2 low = glm::ceil(glm::max(middle - splat.reach, first));
        const glm::ivec2 high = glm::floor(glm::min(middle + splat.reach, last));

        // (1 - opacity)^thickness, with its logarithm taken once for the whole splat.
        const float density = -std::log1p(-glm::min(splat.opacity, 0.9999f)) * splat.thickness;
        for (int y = low.y; y <= high.y; ++y) {
            for (int x = low.x; x <= high.x; ++x) {
                const glm::vec2 offset = glm::vec2(x, y) - middle;
                const float weight = footprint(glm::dot(offset, splat.shape * offset));
                if (weight == 0) continue;
                const float alpha =
                    corrected ? 1 - std::exp(-density * weight) : splat.opacity * weight;
                glm::vec3& pixel = band.at(x, y - band_start);
                pixel += alpha * (splat.color - pixel);  // The splat over the pixel.
            }
        }
    }
};

}  // namespace

Image render_splats(const Scene& scene, const Splatting& how, int first_row, int end_row) {
    if (scene.mode != Mode::composite) fail("splatting can draw only the mode composite");
    if (!scene.transfer_2d.widgets.empty() || !scene.isosurfaces.empty() || !scene.meshes.empty() ||
        scene.light_has_place() || scene.cut_faces) {
        fail("splatting cannot draw transfer_2d, isosurfaces, meshes, light, shadows or cut_faces");
    }
    end_row = std::min(end_row, scene.size.y);
    Image band({scene.size.x, std::max(end_row - first_row, 0)}, scene.background);
    if (band.size().y == 0) return band;

    const Volume& volume = how.stand_in != nullptr ? *how.stand_in : *scene.volume;
    const Projector projector(scene, volume, how.kernel, {1.0f * first_row, 1.0f * end_row});
    const glm::ivec3 axes = loop_axes(volume.grid(), scene.camera);
    std::array<std::vector<int>, 3> order;
    for (int i = 0; i < 3; ++i) {
        order[i] = far_to_near(volume.grid(), scene.camera, axes[i]);
        if (how.reversed) std::ranges::reverse(order[i]);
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
                if (column >= wanted.enter && column <= wanted.exit) projector.add(voxel, splats);
            }
        }
    };

    // Threads may project slices in any order, but each pixel must get its splats in order. So
    // they take turns: a batch of slices shared out by slice, then its splats by strip of rows.
    constexpr int batch_size = 16, strip_count = 16;
    const int slices = glm::round(glm::clamp(how.progress, 0.0f, 1.0f) * order[0].size());
    const FootprintTable footprint;
    std::array<std::vector<Splat>, batch_size> batch;
    for (int done = 0; done < slices; done += batch_size) {
        parallel_for(batch_size, [&](int i) {
            batch[i].clear();
            if (done + i < slices) project_slice(order[0][done + i], batch[i]);
        });
        parallel_for(strip_count, [&](int i) {
            const int first = first_row + band.size().y * i / strip_count;
            const int end = first_row + band.size().y * (i + 1) / strip_count;
            const Strip strip{band,      first_row,    {0, first}, {scene.size.x - 1, end - 1},
                              footprint, how.corrected};
            for (const std::vector<Splat>& splats : batch) {
                for (const Splat& splat : splats) strip.paint(splat);
            }
        });
    }
    return band;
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

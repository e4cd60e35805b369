// From a voxel to its splat: where it lands, its shape there, and its colour (lesson 18).
#pragma once

#include <algorithm>
#include <glm/ext/matrix_transform.hpp>
#include <glm/ext/scalar_common.hpp>
#include <glm/gtc/matrix_access.hpp>
#include <optional>

#include "base/error.hpp"
#include "rays/material.hpp"
#include "splatting/footprint.hpp"

namespace voxlab {

/// Turns voxels into splats for the picture's rows within `rows`. A scene that needs more than
/// Part III's compositing and clip shapes is an Error.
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
        if (scene.mode != Mode::composite) fail("splatting can draw only the mode composite");
        if (!scene.transfer_2d.widgets.empty() || !scene.isosurfaces.empty() ||
            !scene.meshes.empty() || scene.light_has_place() || scene.cut_faces) {
            fail(
                "splatting cannot draw transfer_2d, isosurfaces, meshes, light, shadows or "
                "cut_faces");
        }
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

    /// The mark that a voxel leaves, unless it is transparent or out of sight.
    std::optional<Splat> splat_of(glm::ivec3 voxel) const {
        if (scene_.transfer(volume_.at(voxel)).a == 0) return {};
        const glm::vec4 projected = to_pixels_ * glm::vec4(voxel, 1);
        if (projected.w <= nearest_) return {};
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
        if (center.y + reach.y < rows_.low || center.y - reach.y > rows_.high) return {};
        if (center.x + reach.x < 0 || center.x - reach.x > scene_.size.x) return {};

        const glm::vec3 place = transform_point(to_world_, voxel);
        const glm::vec3 from_eye = place - scene_.camera.eye;
        const float depth = glm::dot(from_eye, forward_);
        if (depth <= 0 || is_clipped(place)) return {};
        const bool parallel = scene_.camera.parallel();
        const glm::vec4 material =
            materials_.at_voxel(voxel, parallel ? -forward_ : -glm::normalize(from_eye));
        if (material.a == 0) return {};

        // The voxel's volume is shared out over the footprint: the wider, the thinner.
        float thickness = matter_ / glm::sqrt(glm::determinant(spread));
        if (!parallel) thickness *= glm::length(from_eye) / (depth * depth * depth);
        return Splat{center, reach, glm::inverse(spread), material, material.a, thickness};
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

}  // namespace voxlab

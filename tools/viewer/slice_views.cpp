#include "slice_views.hpp"

#include <fmt/format.h>

#include <utility>

#include "geometry/slice_view.hpp"
#include "marker.hpp"
#include "volume/histogram.hpp"
#include "volume/slice.hpp"

namespace voxlab {

SliceViews::SliceViews(std::shared_ptr<const Volume> volume)
    : volume_(std::move(volume)), cursor_(volume_->size() / 2), window_(volume_->usual_range()) {
    // From the top: axial, coronal and sagittal, whichever way the file is ordered.
    std::array axes{0, 1, 2};
    std::ranges::stable_sort(axes, std::greater{},
                             [&](int axis) { return nearest_axis(volume_->grid().axes[axis]); });
    for (int i = 0; i < 3; ++i) views_[i].axis = axes[i];

    // A few very bright voxels, such as fillings, would leave all else dark.
    const float bright = make_histogram(*volume_).percentile(0.998f, window_);
    if (bright > window_.at(0.1f)) window_.high = bright;
}

Overlay SliceViews::pane(const Overlay& column, int index) {
    const Rect above_read_out{{0, column.points(0, 48).y}, {1, 1}};
    return column.pane(above_read_out.cell(index, 1, 3));
}

int SliceViews::pane_at(const Overlay& column, glm::ivec2 position) {
    return pane(column, 0).contains(position) ? 0 : pane(column, 1).contains(position) ? 1 : 2;
}

Camera SliceViews::camera_of(int axis, const Overlay& pane) const {
    return camera_facing(volume_->grid(), axis, pane.aspect());
}

glm::vec3 SliceViews::voxel_under(const Ray& in_voxels, int axis) const {
    return in_voxels.at((cursor_[axis] - in_voxels.origin[axis]) / in_voxels.direction[axis]);
}

void SliceViews::paint(View& view, const Overlay& pane) {
    if (!view.inputs.changed(cursor_[view.axis], window_, pane.size())) return;
    const Camera camera = camera_of(view.axis, pane);
    const auto at = [&](glm::vec2 point) {
        const Ray ray = camera.ray_through(point, pane.aspect());
        return voxel_under(ray.transformed(volume_->grid().world_to_voxel()), view.axis);
    };
    const glm::vec3 corner = at({0, 0}), across = at({1, 0}) - corner, up = at({0, 1}) - corner;
    const Image image = make_image(pane.size(), [&](glm::ivec2 pixel) {
        const glm::vec2 point = pixel_center(pixel, pane.size());
        const glm::ivec3 voxel = glm::floor(corner + point.x * across + point.y * up + 0.5f);
        if (voxel != glm::clamp(voxel, glm::ivec3(0), volume_->size() - 1))
            return glm::vec3(ink::paper);
        return glm::vec3(window_.clamped_fraction(volume_->at(voxel)));
    });
    view.texture = {image.size(), GL_RGBA8, image.data()};
    view.texture.set_filter(GL_NEAREST);
}

void SliceViews::label(int axis, const Overlay& pane) const {
    const Grid& grid = volume_->grid();
    const Camera camera = camera_of(axis, pane);
    const auto color_of = [&](int which) { return axis_color(nearest_axis(grid.axes[which])); };

    // Each of the other two slices is a line in this one, in that slice's colour.
    const glm::vec2 middle = camera.project(grid.to_world(cursor_), pane.aspect());
    const glm::ivec2 others = axes_in_slice(axis);
    for (int i = 0; i < 2; ++i) {
        const glm::vec3 along = grid.axes[others[1 - i]];
        const glm::vec2 way(glm::dot(along, camera.right()), glm::dot(along, camera.upward()));
        for (const float side : {-1.0f, 1.0f}) {
            const glm::vec2 point = side * pane.points(way.x, way.y);
            pane.line(middle + 7.0f * point, middle + 2000.0f * point,
                      {glm::vec3(color_of(others[i])), 0.55f}, 1);
        }
    }

    constexpr const char* planes[] = {"Sagittal", "Coronal", "Axial"};
    constexpr const char* indices[] = {"i", "j", "k"};
    const char* name = grid.anatomical ? planes[nearest_axis(grid.axes[axis])] : indices[axis];
    const glm::vec2 margin = pane.points(6, 4);
    pane.text({margin.x, 1 - margin.y}, fmt::format("{} {}", name, cursor_[axis]), color_of(axis),
              {0, 1});
    pane.text({1 - margin.x, 0.5f}, direction_name(grid, camera.right()), ink::white,
              anchor::right);
    pane.text({0.5f, margin.y}, direction_name(grid, -camera.upward()), ink::white, anchor::bottom);
    pane.outline({}, ink::faint);
}

/// Its shadow on the slice: bright for as far as it counts, with a dot where it passes through.
void SliceViews::draw_ray(int axis, const Overlay& pane, const RayTrace& ray) const {
    if (ray.used == 0) return;
    const Camera camera = camera_of(axis, pane);
    const auto at = [&](float t) { return camera.project(ray.ray.at(t), pane.aspect()); };
    const float end = ray.steps[ray.used - 1].sample.segment.exit;
    pane.line(at(end), at(ray.span.exit), {glm::vec3(ink::orange), 0.4f}, 1);
    pane.arrow(at(ray.span.enter), at(end), ink::orange, 1.5f);

    const Ray in_voxels = ray.ray.transformed(volume_->grid().world_to_voxel());
    const Span within =
        overlap(ray.span, span_between(in_voxels.origin[axis], in_voxels.direction[axis],
                                       cursor_[axis] - 0.5f, cursor_[axis] + 0.5f));
    if (!within.empty()) pane.dot(at((within.enter + within.exit) / 2), ink::orange, 2.5f);
}

void SliceViews::draw(const Overlay& column, const RayTrace* ray) {
    for (int i = 0; i < 3; ++i) {
        const Overlay part = pane(column, i);
        paint(views_[i], part);
        part.image(views_[i].texture);
        label(views_[i].axis, part);
        if (ray != nullptr) draw_ray(views_[i].axis, part, *ray);
    }
    column.text(column.points(8, 34),
                fmt::format("Voxel {}, {}, {}", cursor_.x, cursor_.y, cursor_.z), ink::grey);
    column.text(column.points(8, 14), fmt::format("Value {:.6g}", volume_->at(cursor_)));
}

void SliceViews::go_to(glm::vec3 place) {
    const glm::vec3 voxel = transform_point(volume_->grid().world_to_voxel(), place);
    cursor_ = glm::clamp(glm::floor(voxel + 0.5f), glm::vec3(0), glm::vec3(volume_->size() - 1));
}

void SliceViews::press(const Overlay& column, bool left_button, glm::ivec2 position) {
    dragged_ = pane_at(column, position);
    drags_cursor_ = left_button;
    last_ = position;
    drag(column, position);
}

void SliceViews::drag(const Overlay& column, glm::ivec2 position) {
    const Overlay part = pane(column, dragged_);
    if (drags_cursor_) {
        const int axis = views_[dragged_].axis;
        const Ray ray = camera_of(axis, part).ray_through(part.place_of(position), part.aspect());
        const Grid& grid = volume_->grid();
        return go_to(grid.to_world(voxel_under(ray.transformed(grid.world_to_voxel()), axis)));
    }
    const glm::vec2 shift = part.place_of(position) - part.place_of(std::exchange(last_, position));
    const Interval all = volume_->range();
    const float level = glm::clamp(window_.at(0.5f - shift.y), all.low, all.high);
    const float width =
        glm::clamp(window_.width() * glm::exp(2 * shift.x), all.width() / 1000, 2 * all.width());
    window_ = {level - width / 2, level + width / 2};
}

void SliceViews::scroll(const Overlay& column, int notches, glm::ivec2 position) {
    const int axis = views_[pane_at(column, position)].axis;
    cursor_[axis] = glm::clamp(cursor_[axis] + notches, 0, volume_->size()[axis] - 1);
}

}  // namespace voxlab

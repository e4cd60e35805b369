#include "sample_count.hpp"

#include "app/draw_pixels.hpp"

#include <fmt/format.h>

#include "heat_map.hpp"

using namespace voxlab;

void SampleCount::take(const Frame& frame, const std::function<void(const Frame&)>& cast) {
    const Frame target = target_.frame_like(frame);
    cast(target);
    const Rows rows = frame.rows();
    rays_ = Frame{target.framebuffer, {frame.size.x, rows.count()}, {0, rows.first}}.read();
    glm::dvec2 sum(0);
    for (const glm::vec3& ray : rays_) sum += glm::dvec2(ray.g, ray.b);
    total_.add(frame, sum);
}

void SampleCount::draw_heat(const Frame& frame, const Scene& scene) const {
    draw_pixels(frame, [&](glm::vec2 point) {
        const glm::ivec2 pixel = point * glm::vec2(frame.size);
        return heat_color(rays_.at(pixel.x, pixel.y - frame.rows().first).g, scene);
    });
}

std::string SampleCount::savings() const {
    const glm::dvec2 count = total().value_or(glm::dvec2(0));
    const double saved = count.y - count.x;
    return fmt::format("took {:.0f} of {:.0f} samples, saved {:.0f} ({:.1f}%)\n", count.x, count.y,
                       saved, 100 * saved / glm::max(count.y, 1.0));
}

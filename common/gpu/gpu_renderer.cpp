#include "gpu/gpu_renderer.hpp"

#include "gl/driver.hpp"

namespace voxlab {

void GpuRenderer::draw(const Frame& frame, const Scene& scene) {
    caster_.draw(frame, scene, "lib/renderer.frag");
}

Image GpuRenderer::render(const Scene& scene, const std::function<void(float)>& reached) {
    constexpr float band_milliseconds = 250;
    const Frame whole = picture_.frame(scene.size);
    for (BandSchedule bands; !bands.finished(whole);) {
        bands.draw_next(whole, band_milliseconds, [&](const Frame& band) {
            reached(static_cast<float>(band.rows().first) / scene.size.y);
            draw(band, scene);
        });
    }
    check_gl("casting rays");
    return whole.read();
}

}  // namespace voxlab

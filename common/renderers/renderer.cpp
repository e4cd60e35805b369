#include "renderers/renderer.hpp"

#include "base/error.hpp"
#include "gl/driver.hpp"
#include "gl/framebuffer.hpp"

namespace voxlab {
namespace {

void require_only(const Features& features, Scene scene) {
    for (const Feature feature : leave_out_all_but(scene, features))
        fail("{}: this renderer does not draw that; leave it out, or choose another renderer",
             key_of(feature));
}

}  // namespace

void Renderer::draw(const Frame& frame, const Scene& scene) {
    require_only(features(), scene);
    if (frame.rows().count() > 0) draw_step(frame, scene);
}

Image Renderer::render(const Scene& scene, const Reached& reached) {
    require_only(features(), scene);
    return draw_all_steps(scene, reached);
}

Image Renderer::draw_all_steps(const Scene& scene, const Reached& reached) {
    constexpr float band_milliseconds = 250;
    Framebuffer picture;
    const Frame whole = picture.frame(scene.size);
    for (BandSchedule bands(passes(scene)); !bands.finished();) {
        reached(bands.progress(scene.size.y));
        bands.draw_next(whole, band_milliseconds,
                        [&](const Frame& band) { draw_step(band, scene); });
    }
    check_gl("drawing");
    return whole.read();
}

void RendererInMemory::draw_step(const Frame& frame, const Scene& scene) {
    draw_band(frame, draw_rows(frame, scene));
}

Image RendererInMemory::draw_all_steps(const Scene& scene, const Reached& reached) {
    const int height = scene.size.y, rows = std::max(pixels_per_step_ / scene.size.x / 32, 1) * 32;
    const int all_passes = passes(scene);
    Image picture(rows < height ? scene.size : glm::ivec2(0));
    for (int pass = 0; pass < all_passes; ++pass) {
        for (int row = 0; row < height; row += rows) {
            reached((pass + static_cast<float>(row) / height) / all_passes);
            Image band =
                draw_rows({.size = scene.size, .band = {row, row + rows}, .pass = pass}, scene);
            if (rows < height) std::ranges::copy(band, &picture.at(0, row));
            if (rows >= height) picture = std::move(band);
        }
    }
    return picture;
}

}  // namespace voxlab

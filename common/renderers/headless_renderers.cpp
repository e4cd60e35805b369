#include "renderers/headless_renderers.hpp"

#include <atomic>

#include "base/error.hpp"
#include "launch/headless.hpp"
#include "renderers/techniques.hpp"

namespace voxlab {
namespace {

using Reached = std::function<void(float)>;

Renderer make_reference_renderer(const Reached& reached) {
    return [reached](const Scene& scene) {
        const ReferenceRenderer renderer(scene);
        std::atomic<int> rows = 0;
        return make_image(scene.size, [&](glm::ivec2 pixel) {
            if (pixel.x == 0) reached(static_cast<float>(rows++) / scene.size.y);
            return renderer.color_of(pixel);
        });
    };
}

Renderer make_cpu_renderer(const Reached& reached) {
    return [cpu = std::make_shared<CpuRenderer>(), reached](const Scene& scene) {
        const int rows = std::max((1 << 20) / scene.size.x / 32 * 32, 32);  // of a megapixel
        if (rows >= scene.size.y) return cpu->render(scene);
        Image picture(scene.size);
        for (int row = 0; row < scene.size.y; row += rows) {
            reached(static_cast<float>(row) / scene.size.y);
            const Image band = cpu->render(scene, row, std::min(row + rows, scene.size.y));
            std::ranges::copy(band, &picture.at(0, row));
        }
        return picture;
    };
}

Renderer make_gpu_renderer(const Reached& reached) {
    struct Gpu {
        HeadlessContext context{Pipeline::core};
        ShaderLibrary shaders;
        GpuRenderer renderer{shaders};
    };
    return [gpu = std::make_shared<Gpu>(), reached](const Scene& scene) {
        return gpu->renderer.render(scene, reached);
    };
}

}  // namespace

Renderer make_renderer(const std::string& name, const Scene& scene, const Reached& reached) {
    if (name == "reference") return make_reference_renderer(reached);
    if (name == "cpu") return make_cpu_renderer(reached);
    if (name == "gpu" || !scene.meshes.empty()) return make_gpu_renderer(reached);
    try {
        Renderer gpu = make_gpu_renderer(reached);
        if (resolved(Technique::fastest, scene) == Technique::gpu) return gpu;
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): there is no OpenGL 3.3 here
    }
    return CpuRenderer::is_built() ? make_cpu_renderer(reached) : make_reference_renderer(reached);
}

}  // namespace voxlab

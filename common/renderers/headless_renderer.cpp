#include "renderers/headless_renderer.hpp"

#include "base/error.hpp"
#include "cpu/cpu_renderer.hpp"

namespace voxlab {

HeadlessRenderer::HeadlessRenderer(const std::string& name, const Scene& scene) {
    const std::vector<std::string> names = technique_names();
    auto technique =
        static_cast<Technique>(name.empty() ? 0 : std::ranges::find(names, name) - names.begin());
    try {
        if (technique != Technique::cpu && technique != Technique::reference)
            context_.emplace(Pipeline::core);
        technique = resolved(technique, scene);
    } catch (const Error&) {  // There is no OpenGL 3.3 here.
        if (technique != Technique::fastest || !scene.meshes.empty()) throw;
        technique = CpuRenderer::is_built() ? Technique::cpu : Technique::reference;
    }
    renderer_ = make_renderer(technique);
}

}  // namespace voxlab

#include "loading.hpp"

#include "base/error.hpp"
#include "cpu/cpu_renderer.hpp"

namespace voxlab {

Loading::Loading(std::string name, ReadOptions options, glm::ivec2 size, bool prepare_cpu)
    : name_(std::move(name)) {
    options.progress = [this](float fraction) {
        if (abandoned_) fail("opening it was cancelled");
        progress_ = 0.9f * fraction;
    };
    result_ = std::async(std::launch::async, [this, options, size, prepare_cpu] {
        const auto wanted = is_scene_file(name_) ? std::nullopt : std::optional(size);
        Result result{load_input(name_, wanted, options)};
        options.progress(1);
        if (prepare_cpu && CpuRenderer::is_built() && result.input.scene.meshes.empty()) {
            concerning(name_, [&] { result.cpu->prepare(result.input.scene); });
        }
        return result;
    });
}

bool Loading::finished() const {
    return result_.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace voxlab

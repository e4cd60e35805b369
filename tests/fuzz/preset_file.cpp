#include "fuzz.hpp"
#include "scene_file/presets.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    return voxlab::try_as_files(
        bytes, count, {"preset.json", "preset.vp"}, [](const voxlab::Path& file) {
            voxlab::load_preset(
                file.string(), {},
                voxlab::Volume({{2, 1, 1}, glm::vec3(0.5f)}, std::vector<float>{0, 255}));
        });
}

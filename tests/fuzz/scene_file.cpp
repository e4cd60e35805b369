#include "fuzz.hpp"
#include "scene_file/input.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    return voxlab::try_as_files(bytes, count, {"scene.json"}, [](const voxlab::Path& file) {
        voxlab::load_input(file.string());
    });
}

#include "fuzz.hpp"
#include "scene_file/obj.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    return voxlab::try_as_files(bytes, count, {"mesh.obj"},
                                [](const voxlab::Path& file) { voxlab::read_obj(file); });
}

#include "formats/volume_file.hpp"

#include <cstdlib>

#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const char* name = std::getenv("FUZZ_NAME");  // For the formats that are known by their ending.
    return voxlab::try_as_files(
        bytes, count, {name == nullptr ? "volume" : name}, [&](const voxlab::Path& file) {
            voxlab::read_volume(file, {.pick = count % 4 == 3 ? std::optional(2) : std::nullopt});
        });
}

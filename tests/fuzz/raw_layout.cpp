// The first line is what --raw says, and the rest is the file.
#include <algorithm>

#include "formats/volume_file.hpp"
#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    const std::string layout(bytes, std::find(bytes, bytes + count, '\n'));
    const std::size_t skipped = std::min(layout.size() + 1, count);
    return voxlab::try_as_files(
        bytes + skipped, count - skipped, {"volume.raw", "volume.gz"},
        [&](const voxlab::Path& file) { voxlab::read_volume(file, {layout}); });
}

// Each file of the folder is the word FILE:, a name, a line end, and its bytes.
#include <algorithm>

#include "formats/volume_file.hpp"
#include "fuzz.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer calls it by this name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t count) {
    using namespace voxlab;
    const std::string all(bytes, bytes + count), mark = "FILE:";
    const TemporaryFolder folder;
    std::vector<Path> ways_in{folder.path()};
    for (std::size_t at = all.find(mark); at != std::string::npos;) {
        const std::size_t start = at + mark.size();
        at = all.find(mark, start);
        const std::string file = all.substr(start, at - start);
        std::string name = file.substr(0, std::min<std::size_t>(file.find('\n'), 40));
        std::ranges::replace_if(
            name, [](char letter) { return letter == '/' || letter == 0; }, '_');
        std::ofstream(folder / name, std::ios::binary)
            << file.substr(std::min(name.size() + 1, file.size()));
        if (ways_in.size() == 1 && !name.starts_with('.')) ways_in.push_back(folder / name);
    }
    for (const Path& way : ways_in) {
        try {
            read_volume(way, {.pick = count % 4 == 3 ? std::optional(2) : std::nullopt});
        } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer
        }
    }
    return 0;
}

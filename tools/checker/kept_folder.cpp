#include "checker/kept_folder.hpp"

#include "base/error.hpp"
#include "base/hash.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

/// The same on every machine, as a folder may be updated from another one.
std::string fingerprint(const std::string& bytes) {
    std::uint32_t first = 1, second = 2;
    for (const unsigned char byte : bytes) {
        first = hash(first + byte);
        second = hash(second ^ first);
    }
    return fmt::format("{:08x}{:08x}", first, second);
}

}  // namespace

std::vector<KeptFile> update_folder(const Path& folder, const FileTree& files,
                                    const std::string& manifest) {
    std::map<std::string, std::string> written;
    if (fs::exists(folder / manifest)) {
        for (const std::string& line : lines_of(read_text(folder / manifest)))
            written[line.substr(line.find(' ') + 1)] = line.substr(0, line.find(' '));
    }
    std::vector<KeptFile> kept;
    for (const auto& [name, bytes] : files) {
        const Path path = folder / name;
        const std::string fresh = fingerprint(bytes);
        const std::string there = fs::exists(path) ? fingerprint(read_bytes(path)) : "";
        if (!there.empty() && there != fresh && there != written[name]) {
            kept.push_back({name, fresh != written[name]});
            continue;
        }
        written[name] = fresh;
        if (there == fresh) continue;
        fs::create_directories(path.parent_path());
        write_file(path, bytes);
    }
    std::string lines;
    for (const auto& [name, print] : written) lines += fmt::format("{} {}\n", print, name);
    write_file(folder / manifest, lines);
    return kept;
}

}  // namespace voxlab

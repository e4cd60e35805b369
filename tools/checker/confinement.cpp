#include "checker/confinement.hpp"

#include "base/text.hpp"
#include "checker/idle_watch.hpp"

namespace voxlab {
namespace {

using Words = std::vector<std::string>;

Words resource_limits(const Limits& limits) {
    constexpr long long megabyte = 1 << 20;
    Words words{"prlimit", "--core=0", "--nofile=128",
                fmt::format("--cpu={}:{}", limits.cpu_seconds, limits.cpu_seconds + 2),
                fmt::format("--fsize={}", limits.file_megabytes * megabyte)};
    if (limits.megabytes > 0) {
        // Libraries count towards the address space, and software OpenGL's are large.
        words.insert(words.end(), {fmt::format("--data={}", limits.megabytes * megabyte),
                                   fmt::format("--as={}", (limits.megabytes + 1024) * megabyte)});
    }
    return words;
}

}  // namespace

ProgramResult Confinement::run(const Words& command, const Limits& limits, const View& view,
                               const Words& variables) const {
    const TemporaryFolder scratch;
    // `timeout` ends a whole family of processes when it is asked to. Its own limit is for those
    // that are left behind if we are killed.
    Words words{"timeout", "--kill-after=1", "12h"};
    for (const Words& more : {walls(limits, view, scratch.path()), resource_limits(limits),
                              Words{"env", "LC_ALL=C"}, variables, command})
        words.insert(words.end(), more.begin(), more.end());
    Process process(words);
    return wait_unless_idle(process, limits.idle_seconds);
}

void Confinement::check() const {
    const ProgramResult result = run({"true"}, {}, {});
    if (result.status != 0)
        throw Error(explain(result.status, join(split(result.errors, "\n"), "; ")));
}

std::string Confinement::explain(int /*status*/, const std::string& cause) const {
    return fmt::format("programs cannot be run under limits here ({})", cause);
}

}  // namespace voxlab

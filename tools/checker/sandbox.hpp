// Running a compiler or a student's program within limits, and optionally behind walls.
#pragma once

#include "base/platform.hpp"

namespace voxlab {

struct Limits {
    int cpu_seconds = 3;
    int idle_seconds = 10;  ///< Spent asleep. There is no limit on waiting for a busy processor.
    int megabytes = 512;    ///< 0: no limit.
    int file_megabytes = 8;
    bool may_start_programs = false;  ///< Enforced in the sandbox only.
};

/// What a sandboxed program sees besides the system's own folders, all read-only.
struct View {
    std::vector<Path> readable;
    std::vector<Path> writable;
};

struct Confinement {
    /// Use bubblewrap: no network, no other processes, and no files but those of the View.
    bool sandbox = false;

    /// Folders to hide even if they lie inside the system's, as /usr/src/voxlab would.
    std::vector<Path> hidden;

    /// With no sandbox: the user to run as, if not ourselves.
    std::string user;

    /// `variables` are NAME=VALUE.
    ProgramResult run(const std::vector<std::string>& command, const Limits& limits,
                      const View& view, const std::vector<std::string>& variables = {}) const;

    /// Throws, with the cause, if no program at all can be run like this.
    void check() const;
};

}  // namespace voxlab

// Running a compiler or a student's program within limits.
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

/// All that a program needs to see besides the system's own folders.
struct View {
    std::vector<Path> readable;
    std::vector<Path> writable;
};

/// Limits on time, memory and output. That is all that one's own code needs.
class Confinement {
public:
    virtual ~Confinement() = default;

    /// `variables` are NAME=VALUE.
    ProgramResult run(const std::vector<std::string>& command, const Limits& limits,
                      const View& view, const std::vector<std::string>& variables = {}) const;

    /// Throws, with the cause, if no program at all can be run like this.
    void check() const;

private:
    /// The start of a command that runs the rest behind walls. It may keep files in `scratch`.
    virtual std::vector<std::string> walls(const Limits& /*limits*/, const View& /*view*/,
                                           const Path& /*scratch*/) const {
        return {};
    }

    /// What to tell the user if not even `true` has run.
    virtual std::string explain(int status, const std::string& cause) const;
};

}  // namespace voxlab

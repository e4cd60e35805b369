// Telling a program that only waits from one that a busy machine does not let run.
#pragma once

#include "base/platform.hpp"

namespace voxlab {

/// Waits for `process`, and ends it if it and all that it started have slept for `idle_seconds`
/// in all. Then the result's status is `ended_for_waiting`. Time spent ready to run never counts.
ProgramResult wait_unless_idle(Process& process, int idle_seconds);

constexpr int ended_for_waiting = 1000;

}  // namespace voxlab

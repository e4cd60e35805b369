// Showing, on standard error, how far some long work has come.
#pragma once

#include <mutex>
#include <string>

#include "base/stopwatch.hpp"

namespace voxlab {

/// Work that takes under a second prints nothing. A terminal gets one line that is rewritten, and
/// a log gets a new line every few seconds. Any number of threads may use one Progress.
class Progress {
public:
    /// `activity` is such as "grading".
    explicit Progress(std::string activity, int steps = 1)
        : activity_(std::move(activity)), steps_(steps) {}
    ~Progress();

    void finish_step();

    /// How far the step under way has come, from 0 to 1.
    void reach(float fraction);

private:
    std::string activity_;
    int steps_;
    int finished_ = 0;
    bool shown_ = false;
    Stopwatch since_shown_;
    std::recursive_mutex mutex_;
};

}  // namespace voxlab

#include "base/progress.hpp"

#include <cstdio>

#include "base/error.hpp"
#include "base/platform.hpp"

namespace voxlab {

Progress::~Progress() {
    if (shown_ && errors_go_to_terminal()) std::fputs(clear_line, stderr);
}

void Progress::finish_step() {
    const std::scoped_lock lock(mutex_);
    if (++finished_ < steps_) reach(0);
}

void Progress::reach(float fraction) {
    const std::scoped_lock lock(mutex_);
    const bool terminal = errors_go_to_terminal();
    if (since_shown_.milliseconds() < (!shown_ ? 1000 : terminal ? 100 : 5000)) return;
    since_shown_ = {};
    shown_ = true;
    const std::string count = steps_ > 1 ? fmt::format(" ({} of {})", finished_, steps_) : "";
    fmt::print(stderr, "{}voxlab: {}: {:.0f}%{}{}", terminal ? clear_line : "", activity_,
               100 * (finished_ + fraction) / steps_, count, terminal ? "" : "\n");
}

}  // namespace voxlab

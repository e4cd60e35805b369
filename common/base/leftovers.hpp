// What must not outlive the program, even if Ctrl+C or another signal ends it.
#pragma once

#include <functional>

namespace voxlab {

/// Something that is there for as long as this object is, such as a temporary file.
class Leftover {
public:
    /// Calls `make` now. `clear_away` is called once: by the destructor, or when a signal comes.
    /// After a signal, every thread that makes or ends a Leftover waits for the program's end.
    Leftover(const std::function<void()>& make, std::function<void()> clear_away);
    ~Leftover();
    Leftover(const Leftover&) = delete;
    Leftover& operator=(const Leftover&) = delete;

private:
    std::function<void()> clear_away_;
};

}  // namespace voxlab

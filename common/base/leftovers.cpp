#include "base/leftovers.hpp"

#include <mutex>
#include <vector>

#include "base/platform.hpp"

namespace voxlab {
namespace {

struct Duties {
    std::mutex mutex;
    std::vector<const std::function<void()>*> oldest_first;
};

/// Never destroyed, as a signal may come while the program is on its way out.
Duties& duties() {
    static Duties* const all = [] {
        auto* made = new Duties;
        before_signal_ends_program([made] {
            made->mutex.lock();  // For good.
            for (auto i = std::ssize(made->oldest_first) - 1; i >= 0; --i)
                (*made->oldest_first[i])();
        });
        return made;
    }();
    return *all;
}

}  // namespace

Leftover::Leftover(const std::function<void()>& make, std::function<void()> clear_away)
    : clear_away_(std::move(clear_away)) {
    const std::scoped_lock lock(duties().mutex);
    make();
    duties().oldest_first.push_back(&clear_away_);
}

Leftover::~Leftover() {
    const std::scoped_lock lock(duties().mutex);
    clear_away_();
    std::erase(duties().oldest_first, &clear_away_);
}

}  // namespace voxlab

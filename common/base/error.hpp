// How voxlab tells its user that something is wrong.
#pragma once

#include <fmt/core.h>

#include <functional>
#include <stdexcept>
#include <string>

namespace voxlab {

/// Something could not be done. The message is one line for the user: the cause, and what to do.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// The command line itself is wrong.
struct UsageError : Error {
    using Error::Error;
};

template <class... Values>
[[noreturn]] void fail(fmt::format_string<Values...> message, Values&&... values) {
    throw Error(fmt::format(message, std::forward<Values>(values)...));
}

/// Does `work`; an Error from it gets `subject` (a file, a key) put in front of its message.
template <class Work>
auto concerning(const std::string& subject, const Work& work) {
    try {
        return work();
    } catch (const Error& error) {
        fail("{}: {}", subject, error.what());
    }
}

/// What makes a terminal wipe the line that it is on.
constexpr const char* clear_line = "\r\x1b[K";

/// Tells the user of something that does not stop the program, on standard error.
void notice(const std::string& message);

/// Runs the body of `main`. Returns 0, or prints what it threw and returns 1 (2 for a UsageError).
/// Output that could not be written is a failure too.
int exit_status_of(const std::function<void()>& program);

}  // namespace voxlab

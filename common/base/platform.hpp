// All of the library that depends on the operating system.
#pragma once

#include <atomic>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "base/files.hpp"

namespace voxlab {

/// The file that is running.
Path program_path();

/// The folder that holds shaders/, datasets/ and lessons/: installed, or the checkout.
Path course_folder();

/// What the user types, for messages: `./voxlab` in a checkout, and `voxlab` once it is installed.
std::string voxlab_command();

/// Where this user's downloads are kept. It may not exist yet.
Path cache_folder();

/// Where this user's unsaved work is kept. It may not exist yet.
Path state_folder();

/// Whether a window can be asked for.
bool has_display();

bool errors_go_to_terminal();

/// Gives `to` the owner and the group of `from`, as far as this user may.
void copy_owner(const Path& from, const Path& to);

/// Has `clear_up` run, on a thread of its own, when a signal is about to end the program. It can
/// be called only once: use a Leftover.
void before_signal_ends_program(std::function<void()> clear_up);

/// Runs `work` in a copy of this program, for libraries that crash on a damaged file. Returns what
/// it returned, or nothing if it threw, crashed or used more than `cpu_seconds`.
std::optional<std::string> run_isolated(const std::function<std::string()>& work, int cpu_seconds);

struct ProgramResult {
    int status = 0;  ///< 128 + the signal's number if one ended the program
    std::string output;
    std::string errors;
};

/// Another program, running beside this one. No shell reads its arguments.
class Process {
public:
    explicit Process(std::vector<std::string> command);
    ~Process();  ///< Ends the program if nobody waited for it.

    std::string output_so_far() const;
    std::string errors_so_far() const;
    ProgramResult wait();

    /// Asks the program to end. Another thread may be waiting for it.
    void stop() const;
    std::intptr_t id() const { return id_; }

private:
    void start(std::vector<std::string> command);

    TemporaryFolder streams_;
    std::atomic<std::intptr_t> id_ = 0;
    Leftover running_;
};

inline ProgramResult run_program(const std::vector<std::string>& command) {
    return Process(command).wait();
}

/// A hint, for memory that has not been touched yet. A large volume in pages of 2 MB is quicker
/// both to fill and to jump about in.
void ask_for_large_pages(void* memory, std::size_t bytes);

/// Replaces this program with another.
[[noreturn]] void hand_over_to(std::vector<std::string> command);

}  // namespace voxlab

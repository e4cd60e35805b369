// The parts of platform.hpp that are Linux's and macOS's own.
#ifndef _WIN32

#include <fcntl.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <thread>
#include <tuple>

#include "base/error.hpp"
#include "base/platform.hpp"

#ifdef __APPLE__
#include <mach-o/dyld.h>
extern char** environ;
#endif

namespace voxlab {
namespace {

Path user_folder(const char* variable, const char* within_home) {
    const char* chosen = std::getenv(variable);
    const char* home = std::getenv("HOME");
    if (chosen != nullptr && *chosen != '\0') return Path(chosen) / "voxlab";
    if (home == nullptr) fail("there is no folder for this user's files; set HOME or {}", variable);
    return Path(home) / within_home / "voxlab";
}

std::vector<char*> c_arguments(std::vector<std::string>& command) {
    std::vector<char*> arguments(command.size() + 1, nullptr);
    for (std::size_t i = 0; i < command.size(); ++i) arguments[i] = command[i].data();
    return arguments;
}

int status_of(pid_t child) {
    int status = 0;
    while (waitpid(child, &status, 0) < 0 && errno == EINTR) {
    }
    return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
}

/// The copy's part of run_isolated(). It leaves no core file, and prints nothing.
[[noreturn]] void work_and_exit(const std::function<std::string()>& work, rlim_t cpu_seconds,
                                int to_parent) {
    for (int signal = 1; signal < NSIG; ++signal) std::signal(signal, SIG_DFL);
    const rlimit none{0, 0}, time{cpu_seconds, cpu_seconds};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_CPU, &time);
    alarm(20 * cpu_seconds);  // It might wait for a lock that a thread of the original held.
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        dup2(open("/dev/null", O_WRONLY), stream);
    try {
        const std::string result = work();
        for (std::string_view left = result; !left.empty();) {
            const ssize_t sent = write(to_parent, left.data(), left.size());
            if (sent < 0) _exit(1);
            left.remove_prefix(sent);
        }
        _exit(0);
    } catch (...) {
        _exit(1);
    }
}

}  // namespace

Path program_path() {
#ifdef __APPLE__
    char path[4096];
    std::uint32_t size = sizeof path;
    _NSGetExecutablePath(path, &size);
    return std::filesystem::canonical(path);
#else
    return std::filesystem::read_symlink("/proc/self/exe");
#endif
}

Path cache_folder() {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

Path state_folder() {
    return user_folder("XDG_STATE_HOME", ".local/state");
}

bool has_display() {
    const char* display = std::getenv("DISPLAY");
    return display != nullptr && *display != '\0';
}

bool errors_go_to_terminal() {
    return isatty(STDERR_FILENO) != 0;
}

void copy_owner(const Path& from, const Path& to) {
    struct stat old {};
    if (stat(from.c_str(), &old) == 0 && chown(to.c_str(), old.st_uid, old.st_gid) != 0)
        std::ignore = chown(to.c_str(), -1, old.st_gid);
}

/// A handler may do next to nothing, so it only sends the signal's number down a pipe.
void before_signal_ends_program(std::function<void()> clear_up) {
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0) return;
    for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
    std::thread([clear_up = std::move(clear_up)] {
        int signal = 0;
        if (read(ends[0], &signal, sizeof signal) != sizeof signal) return;
        clear_up();
        std::signal(signal, SIG_DFL);
        std::raise(signal);
    }).detach();

    struct sigaction pass_on {};
    pass_on.sa_handler = [](int signal) { std::ignore = write(ends[1], &signal, sizeof signal); };
    pass_on.sa_flags = SA_RESTART;
    for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGXFSZ}) {
        struct sigaction before {};  // Under nohup, say, one is ignored, and must stay so.
        if (sigaction(signal, nullptr, &before) == 0 && before.sa_handler == SIG_DFL)
            sigaction(signal, &pass_on, nullptr);
    }
}

std::optional<std::string> run_isolated(const std::function<std::string()>& work, int cpu_seconds) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) fail("cannot start a decoder ({})", std::strerror(errno));
    const pid_t child = fork();
    if (child == 0) {
        close(ends[0]);
        work_and_exit(work, cpu_seconds, ends[1]);
    }
    close(ends[1]);
    const std::unique_ptr<FILE, int (*)(FILE*)> from_child(fdopen(ends[0], "rb"), std::fclose);
    if (child < 0) fail("cannot start a decoder ({})", std::strerror(errno));

    std::string result;
    std::array<char, 1 << 16> piece{};
    while (const std::size_t length = std::fread(piece.data(), 1, piece.size(), from_child.get()))
        result.append(piece.data(), length);
    return status_of(child) == 0 ? std::optional(std::move(result)) : std::nullopt;
}

void Process::start(std::vector<std::string> command) {
    posix_spawn_file_actions_t streams;
    posix_spawn_file_actions_init(&streams);
    constexpr int create = O_WRONLY | O_CREAT;
    posix_spawn_file_actions_addopen(&streams, 0, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 1, (streams_ / "output").c_str(), create, 0600);
    posix_spawn_file_actions_addopen(&streams, 2, (streams_ / "errors").c_str(), create, 0600);
#ifdef __GLIBC__
    posix_spawn_file_actions_addclosefrom_np(&streams, 3);  // It gets none of our open files.
#endif
    pid_t id = 0;
    const int problem = posix_spawnp(&id, command.front().c_str(), &streams, nullptr,
                                     c_arguments(command).data(), environ);
    posix_spawn_file_actions_destroy(&streams);
    if (problem != 0) fail("{}: cannot be started ({})", command.front(), std::strerror(problem));
    id_ = id;
}

Process::~Process() {
    if (id_ == 0) return;
    stop();
    status_of(id_.exchange(0));
}

void Process::stop() const {
    if (const pid_t id = id_; id != 0) kill(id, SIGTERM);
}

ProgramResult Process::wait() {
    const int status = status_of(id_);
    id_ = 0;
    return {status, output_so_far(), errors_so_far()};
}

void ask_for_large_pages([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef MADV_HUGEPAGE
    constexpr std::size_t page = 2 << 20;
    if (std::align(page, page, memory, bytes) != nullptr)
        madvise(memory, bytes / page * page, MADV_HUGEPAGE);
#endif
}

void hand_over_to(std::vector<std::string> command) {
    execv(command.front().c_str(), c_arguments(command).data());
    fail("{}: cannot be started ({})", command.front(), std::strerror(errno));
}

}  // namespace voxlab

#endif

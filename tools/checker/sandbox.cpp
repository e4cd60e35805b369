#include "checker/sandbox.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <fstream>

#include "base/text.hpp"
#include "checker/idle_watch.hpp"

namespace voxlab {
namespace {

using Words = std::vector<std::string>;

void add(Words& words, const Words& more) {
    words.insert(words.end(), more.begin(), more.end());
}

/// A kernel filter under which a program may start threads but no processes. The limits on time
/// and memory are each process's own, so they would mean little to one that could multiply.
std::string no_new_processes() {
#ifdef __x86_64__
    constexpr unsigned machine = AUDIT_ARCH_X86_64, fork_call = SYS_fork, vfork_call = SYS_vfork;
#else
    constexpr unsigned machine = AUDIT_ARCH_AARCH64, fork_call = SYS_clone3,
                       vfork_call = SYS_clone3;
#endif
    constexpr unsigned other_calling_convention = 0x40000000;
    // A jump's two numbers are how many lines to pass over if it is true, and if it is false.
    const sock_filter program[] = {
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, arch)),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, machine, 0, 8),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, nr)),
        BPF_JUMP(BPF_JMP | BPF_JGE | BPF_K, other_calling_convention, 6, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, fork_call, 5, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, vfork_call, 4, 0),
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone3, 3, 0),  // The C library then uses clone.
        BPF_JUMP(BPF_JMP | BPF_JEQ | BPF_K, SYS_clone, 0, 3),
        BPF_STMT(BPF_LD | BPF_W | BPF_ABS, offsetof(seccomp_data, args)),
        BPF_JUMP(BPF_JMP | BPF_JSET | BPF_K, CLONE_THREAD, 1, 0),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | ENOSYS),
        BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)};
    return {reinterpret_cast<const char*>(program), sizeof program};
}

Words walls(const View& view, const std::vector<Path>& hidden) {
    Words words = split(
        "bwrap --unshare-all --cap-drop ALL --die-with-parent --new-session --clearenv "
        "--setenv PATH /usr/bin:/bin --ro-bind /usr /usr --proc /proc --remount-ro /proc "
        "--dev-bind /dev/null /dev/null --dev-bind /dev/urandom /dev/urandom");
    for (const char* folder : {"/bin", "/lib", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"}) {
        add(words, {"--ro-bind-try", folder, folder});
    }
    Words sealed{"--remount-ro", "/", "--chdir", "/"};
    for (const Path& folder : hidden) {
        const std::string real = std::filesystem::weakly_canonical(folder).string();
        if (!real.starts_with("/usr/") || !std::filesystem::is_directory(real)) continue;
        add(words, {"--tmpfs", real});
        add(sealed, {"--remount-ro", real});
    }
    for (const Path& path : view.readable) add(words, {"--ro-bind", path.string(), path.string()});
    for (const Path& path : view.writable) add(words, {"--bind", path.string(), path.string()});
    add(words, sealed);
    return words;
}

Words resource_limits(const Limits& limits) {
    constexpr long long megabyte = 1 << 20;
    Words words{"prlimit", "--core=0", "--nofile=128",
                fmt::format("--cpu={}:{}", limits.cpu_seconds, limits.cpu_seconds + 2),
                fmt::format("--fsize={}", limits.file_megabytes * megabyte)};
    if (limits.megabytes > 0) {
        // Libraries count towards the address space, and software OpenGL's are large.
        add(words, {fmt::format("--data={}", limits.megabytes * megabyte),
                    fmt::format("--as={}", (limits.megabytes + 1024) * megabyte)});
    }
    return words;
}

}  // namespace

ProgramResult Confinement::run(const Words& command, const Limits& limits, const View& view,
                               const Words& variables) const {
    const TemporaryFolder folder;
    // `timeout` ends a whole family of processes when it is asked to. Its own limit is for those
    // that are left behind if we are killed.
    Words words{"timeout", "--kill-after=1", "12h"};
    if (sandbox && !limits.may_start_programs) {
        // bubblewrap takes the filter as an open file. The shell only opens it; it reads no words.
        write_file(folder / "filter", no_new_processes());
        add(words, {"sh", "-c", R"(exec "$@" 3<"$0")", (folder / "filter").string()});
    }
    if (sandbox) add(words, walls(view, hidden));
    if (sandbox && !limits.may_start_programs) add(words, {"--seccomp", "3"});
    if (!sandbox && !user.empty()) {
        using std::filesystem::perms;
        for (const Path& path : view.writable) {
            std::filesystem::permissions(path, perms::all);
            if (std::filesystem::is_directory(path)) continue;
            std::filesystem::permissions(path.parent_path(), perms::owner_all | perms::others_exec);
        }
        add(words,
            {"setpriv", "--reuid", user, "--regid", "nogroup", "--clear-groups", "--no-new-privs"});
    }
    add(words, resource_limits(limits));
    add(words, {"env", "LC_ALL=C"});
    add(words, variables);
    add(words, command);
    Process process(words);
    return wait_unless_idle(process, limits.idle_seconds);
}

void Confinement::check() const {
    const ProgramResult result = run({"true"}, {}, {});
    if (result.status == 0) return;
    const std::string cause = join(split(result.errors, "\n"), "; ");
    if (!sandbox) fail("programs cannot be run under limits here ({})", cause);

    // Ubuntu, from 23.10 on, lets a program make namespaces only if an AppArmor profile says so.
    int restricted = 0;
    std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") >> restricted;
    const auto says = [&](const char* words) { return cause.find(words) != std::string::npos; };
    const bool is_apparmor =
        result.status != 127 && (restricted == 1 || says("setting up uid map: Permission denied") ||
                                 says("RTM_NEWADDR: Operation not permitted"));
    fail("students' code is run in a sandbox, but there is none ({}); {}", cause,
         is_apparmor
             ? "AppArmor stops bubblewrap until it has its profile: `sudo apt install "
               "apparmor-profiles`, then `sudo apparmor_parser -r "
               "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict`"
             : "install bubblewrap, or give --no-sandbox to run it with all of your rights");
}

}  // namespace voxlab

#include "grading/sandbox.hpp"

#include <linux/audit.h>
#include <linux/filter.h>
#include <linux/seccomp.h>
#include <sched.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <fstream>

#include "base/text.hpp"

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

Words bubblewrap(const View& view, const std::vector<Path>& hidden) {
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

}  // namespace

Words Sandbox::walls(const Limits& limits, const View& view, const Path& scratch) const {
    if (limits.may_start_programs) return bubblewrap(view, hidden_);
    // bubblewrap takes the filter as an open file. The shell only opens it; it reads no words.
    write_file(scratch / "filter", no_new_processes());
    Words words{"sh", "-c", R"(exec "$@" 3<"$0")", (scratch / "filter").string()};
    add(words, bubblewrap(view, hidden_));
    add(words, {"--seccomp", "3"});
    return words;
}

Words AsOtherUser::walls(const Limits& /*limits*/, const View& view,
                         const Path& /*scratch*/) const {
    using std::filesystem::perms;
    for (const Path& path : view.writable) {
        std::filesystem::permissions(path, perms::all);
        if (std::filesystem::is_directory(path)) continue;
        std::filesystem::permissions(path.parent_path(), perms::owner_all | perms::others_exec);
    }
    return {"setpriv", "--reuid", user_, "--regid", "nogroup", "--clear-groups", "--no-new-privs"};
}

std::string Sandbox::explain(int status, const std::string& cause) const {
    // Ubuntu, from 23.10 on, lets a program make namespaces only if an AppArmor profile says so.
    int restricted = 0;
    std::ifstream("/proc/sys/kernel/apparmor_restrict_unprivileged_userns") >> restricted;
    const auto says = [&](const char* words) { return cause.find(words) != std::string::npos; };
    const bool is_apparmor =
        status != 127 && (restricted == 1 || says("setting up uid map: Permission denied") ||
                          says("RTM_NEWADDR: Operation not permitted"));
    return fmt::format(
        "students' code is run in a sandbox, but there is none ({}); {}", cause,
        is_apparmor ? "AppArmor stops bubblewrap until it has its profile: `sudo apt install "
                      "apparmor-profiles`, then `sudo apparmor_parser -r "
                      "/usr/share/apparmor/extra-profiles/bwrap-userns-restrict`"
                    : "install bubblewrap, or give --no-sandbox to run it with all of your rights");
}

}  // namespace voxlab

// The parts of platform.hpp that are Windows' own.
#ifdef _WIN32

#include <io.h>
#include <windows.h>

#include <cstdlib>

#include "base/error.hpp"
#include "base/platform.hpp"

namespace voxlab {
namespace {

/// Windows hands a program one line, which its C library cuts into words again.
std::wstring command_line(const std::vector<std::string>& command) {
    std::string line;
    for (const std::string& word : command) {
        line += '"';
        std::size_t slashes = 0;  // They are doubled only before a quote.
        for (const char letter : word) {
            if (letter == '"') line.append(slashes + 1, '\\');
            slashes = letter == '\\' ? slashes + 1 : 0;
            line += letter;
        }
        line.append(slashes, '\\') += "\" ";
    }
    return Path(line).wstring();
}

HANDLE launch(const std::vector<std::string>& command, STARTUPINFOW streams) {
    streams.cb = sizeof streams;
    PROCESS_INFORMATION process{};
    std::wstring line = command_line(command);
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &streams,
                        &process)) {
        fail("{}: cannot be started ({})", command.front(),
             std::system_category().message(GetLastError()));
    }
    CloseHandle(process.hThread);
    return process.hProcess;
}

int wait_for(HANDLE process) {
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return static_cast<int>(status);
}

HANDLE new_stream(const Path& file) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return CreateFileW(file.c_str(), GENERIC_WRITE, FILE_SHARE_READ, &inherited, CREATE_ALWAYS, 0,
                       nullptr);
}

}  // namespace

Path program_path() {
    std::wstring path(32768, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), static_cast<DWORD>(path.size())));
    return path;
}

Path cache_folder() {
    return state_folder() / "cache";
}

Path state_folder() {
    const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
    if (folder == nullptr) fail("there is no folder for this user's files; set LOCALAPPDATA");
    return Path(folder) / "voxlab";
}

bool has_display() {
    return true;
}

bool errors_go_to_terminal() {
    return _isatty(2) != 0;
}

void copy_owner(const Path& /*from*/, const Path& /*to*/) {}  // A new file takes its folder's.

void before_signal_ends_program(std::function<void()> clear_up) {
    static const std::function<void()> kept = std::move(clear_up);
    const PHANDLER_ROUTINE handler = [](DWORD) -> BOOL {
        kept();
        return FALSE;
    };
    SetConsoleCtrlHandler(handler, TRUE);
}

/// Windows cannot copy a running program, so here only exceptions are caught.
std::optional<std::string> run_isolated(const std::function<std::string()>& work,
                                        int /*cpu_seconds*/) {
    try {
        return work();
    } catch (...) {
        return std::nullopt;
    }
}

void Process::start(std::vector<std::string> command) {
    STARTUPINFOW streams{};
    streams.dwFlags = STARTF_USESTDHANDLES;
    streams.hStdOutput = new_stream(streams_ / "output");
    streams.hStdError = new_stream(streams_ / "errors");
    id_ = reinterpret_cast<std::intptr_t>(launch(command, streams));
    CloseHandle(streams.hStdOutput);
    CloseHandle(streams.hStdError);
}

Process::~Process() {
    if (id_ == 0) return;
    stop();
    wait_for(reinterpret_cast<HANDLE>(id_.exchange(0)));
}

void Process::stop() const {
    if (id_ != 0) TerminateProcess(reinterpret_cast<HANDLE>(id()), 1);
}

ProgramResult Process::wait() {
    const int status = wait_for(reinterpret_cast<HANDLE>(id()));
    id_ = 0;
    return {status, output_so_far(), errors_so_far()};
}

void ask_for_large_pages(void* /*memory*/, std::size_t /*bytes*/) {}  // They need a privilege.

void hand_over_to(std::vector<std::string> command) {
    std::exit(wait_for(launch(command, {})));
}

}  // namespace voxlab

#endif

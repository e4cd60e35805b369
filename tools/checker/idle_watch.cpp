#include "checker/idle_watch.hpp"

#include <fstream>
#include <future>
#include <map>
#include <sstream>

namespace voxlab {
namespace fs = std::filesystem;
namespace {

struct Status {
    char state = 'S';  ///< Asleep; a process that has just gone counts as that too.
    long parent = 0;
};

/// From Linux's /proc/PID/stat, which starts "PID (NAME) STATE PARENT".
Status status_in(const Path& folder) {
    std::string line;
    std::getline(std::ifstream(folder / "stat"), line, '\0');
    Status status;
    std::istringstream(line.substr(line.rfind(')') + 1)) >> status.state >> status.parent;
    return status;
}

std::vector<Path> numbered_folders_in(const Path& folder) {
    std::vector<Path> folders;
    std::error_code gone;
    for (fs::directory_iterator entry(folder, gone), end; entry != end; entry.increment(gone)) {
        if (std::isdigit(entry->path().filename().c_str()[0]) != 0) folders.push_back(*entry);
    }
    return folders;
}

bool all_asleep(long first) {
    std::multimap<long, long> children;
    for (const Path& folder : numbered_folders_in("/proc"))
        children.emplace(status_in(folder).parent, std::stol(folder.filename().string()));

    for (std::vector<long> family{first}; !family.empty();) {
        const long process = family.back();
        family.pop_back();
        for (const Path& thread :
             numbered_folders_in("/proc/" + std::to_string(process) + "/task")) {
            // Running or ready to, or waiting for the disk.
            if (const char state = status_in(thread).state; state == 'R' || state == 'D')
                return false;
        }
        for (auto [child, end] = children.equal_range(process); child != end; ++child)
            family.push_back(child->second);
    }
    return true;
}

}  // namespace

ProgramResult wait_unless_idle(Process& process, int idle_seconds) {
    const long id = process.id();
    std::future<ProgramResult> ending = std::async(std::launch::async, &Process::wait, &process);
    constexpr std::chrono::milliseconds pause(500);
    for (auto idle = pause * 0; ending.wait_for(pause) == std::future_status::timeout;) {
        if (all_asleep(id)) idle += pause;
        if (idle < std::chrono::seconds(idle_seconds)) continue;
        process.stop();
        ProgramResult result = ending.get();
        result.status = ended_for_waiting;
        return result;
    }
    return ending.get();
}

}  // namespace voxlab

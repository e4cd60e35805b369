#include "base/error.hpp"

#include <algorithm>
#include <cstdio>
#include <cstring>

#include "base/platform.hpp"

namespace voxlab {

void notice(const std::string& message) {
    // Messages quote users' files, whose control characters must not reach the terminal.
    std::string line = message;
    std::ranges::replace_if(
        line, [](unsigned char c) { return c < ' ' && c != '\n'; }, '?');
    line = fmt::format("{}voxlab: {}\n", errors_go_to_terminal() ? clear_line : "", line);
    std::fputs(line.c_str(), stderr);
}

int exit_status_of(const std::function<void()>& program) {
    try {
        program();
        if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
            fail("standard output: cannot be written ({})", std::strerror(errno));
        return 0;
    } catch (const UsageError& error) {
        notice(error.what());
        return 2;
    } catch (const std::bad_alloc&) {
        notice("out of memory; try a smaller volume or picture");
    } catch (const std::exception& error) {
        notice(error.what());
    }
    return 1;
}

}  // namespace voxlab

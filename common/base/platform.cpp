// The parts of platform.hpp that are the same everywhere.
#include "base/platform.hpp"

namespace voxlab {

/// From cmake/course_location.cpp, which is compiled for each build that uses the library.
const char* course_folder_of_build();

Path course_folder() {
    // An installed program is in PREFIX/bin or PREFIX/libexec/voxlab, wherever PREFIX has moved to.
    const Path above = program_path().parent_path().parent_path();
    for (const Path& prefix : {above, above.parent_path()}) {
        if (std::filesystem::exists(prefix / "share/voxlab/shaders"))
            return prefix / "share/voxlab";
    }
    return course_folder_of_build();
}

std::string voxlab_command() {
    return std::filesystem::exists(course_folder() / "voxlab") ? "./voxlab" : "voxlab";
}

Process::Process(std::vector<std::string> command)
    : running_([&] { start(std::move(command)); }, [this] { stop(); }) {}

std::string Process::output_so_far() const {
    return read_bytes(streams_ / "output");
}

std::string Process::errors_so_far() const {
    return read_bytes(streams_ / "errors");
}

}  // namespace voxlab

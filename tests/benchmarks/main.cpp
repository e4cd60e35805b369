#include <algorithm>

#include "base/error.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "bench.hpp"
#include "formats/volume_file.hpp"
#include "phantoms/phantoms.hpp"
#include "volume/sampling.hpp"

namespace voxlab {

Volume head_of_size(glm::ivec3 size) {
    const Volume head = make_head();
    const glm::vec3 scale = glm::vec3(head.size()) / glm::vec3(size);
    Grid grid = head.grid();
    grid.size = size;
    grid.spacing *= scale;
    return make_volume<std::int16_t>(
        grid, [&](glm::ivec3 voxel) { return sample_trilinear(head, scale * glm::vec3(voxel)); });
}

Heads::Heads() {
    const glm::vec3 usual = make_head().size();
    for (const float times : {1 / 30.0f, 1.0f, 10.0f}) {
        files.push_back(*this / fmt::format("{}.nrrd", files.size()));
        write_volume(head_of_size(usual * std::cbrt(times)), files.back());
    }
}

float time_of(const std::function<void()>& work, int rounds) {
    const Stopwatch stopwatch;
    for (int round = 0; round < rounds; ++round) work();
    return stopwatch.milliseconds() / rounds;
}

std::string output_of(const std::string& program, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), program_path().parent_path() / program);
    const ProgramResult result = run_program(arguments);
    if (result.status != 0) fail("{}: {}", join(arguments, " "), result.errors + result.output);
    return result.output;
}

void print_heading(const std::string& title, const std::vector<std::string>& columns) {
    fmt::print("\n{:40}", title + ", in ms");
    for (const std::string& column : columns) fmt::print("{:>12}", column);
    fmt::print("\n");
}

void print_row(const std::string& name, const std::vector<float>& milliseconds) {
    fmt::print("{:40}", name);
    for (const float time : milliseconds) fmt::print("{:12.1f}", time);
    fmt::print("\n");
    std::fflush(stdout);
}

}  // namespace voxlab

int main(int argc, char** argv) {
    using namespace voxlab;
    const std::vector<std::string> names{"renderers", "lessons",    "viewer",
                                         "loading",   "algorithms", "labs"};
    const std::array parts{time_renderers, time_lessons,    time_viewer,
                           time_loading,   time_algorithms, time_labs};
    return exit_status_of([&] {
        for (const std::string& name :
             argc > 1 ? std::vector<std::string>(argv + 1, argv + argc) : names) {
            const auto found = std::ranges::find(names, name);
            if (found == names.end()) throw UsageError("usage: bench [PART]..., of " + join(names));
            parts[found - names.begin()]();
        }
    });
}

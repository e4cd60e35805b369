// voxlab info and voxlab convert
#include "base/error.hpp"
#include "base/progress.hpp"
#include "commands.hpp"
#include "formats/volume_file.hpp"
#include "scene_file/input.hpp"
#include "volume/histogram.hpp"

namespace voxlab {
namespace {

Volume load_with_progress(Source input) {
    Progress progress("reading");
    input.options.progress = std::bind_front(&Progress::reach, &progress);
    return load_volume(input.name, input.options);
}

/// Adding zero turns -0 into 0.
std::string triple(glm::vec3 v, const char* between = ", ") {
    return fmt::format("{1}{0}{2}{0}{3}", between, v.x + 0.0f, v.y + 0.0f, v.z + 0.0f);
}

void print_json(const Volume& volume) {
    const Grid& grid = volume.grid();
    fmt::print(R"({{"size": [{}, {}, {}], "spacing": [{}], "type": "{}", )", grid.size.x,
               grid.size.y, grid.size.z, triple(grid.spacing), type_name(volume.stored()));
    fmt::print(R"("min": {}, "max": {}, "mean": {}, )", volume.range().low, volume.range().high,
               volume.mean());
    fmt::print(R"("origin": [{}], "axes": [[{}], [{}], [{}]], "anatomical": {}}})",
               origin_text(grid, ", "), triple(grid.axes[0]), triple(grid.axes[1]),
               triple(grid.axes[2]), grid.anatomical);
    fmt::print("\n");
}

void print_text(const Volume& volume) {
    const Grid& grid = volume.grid();
    fmt::print("size     {} x {} x {} voxels\n", grid.size.x, grid.size.y, grid.size.z);
    fmt::print("spacing  {}\n", triple(grid.spacing, " x "));
    fmt::print("type     {}\n", type_name(volume.stored()));
    fmt::print("min      {}\nmax      {}\n", volume.range().low, volume.range().high);
    fmt::print("mean     {:.6g}\n", volume.mean());
    fmt::print("origin   ({})\n", origin_text(grid, ", "));
    fmt::print("axes     ({}) ({}) ({}){}\n", triple(grid.axes[0]), triple(grid.axes[1]),
               triple(grid.axes[2]), grid.anatomical ? " in left, posterior, superior" : "");
}

void print_histogram(const Volume& volume) {
    const Histogram histogram = make_histogram(volume, 16);
    const std::vector<float> heights = histogram.log_heights();
    fmt::print("\n{:>10}  {:>7}  on a logarithmic scale\n", "about", "voxels");
    for (int bin = 0; bin < std::ssize(heights); ++bin) {
        fmt::print("{:10.5g}  {:6.2f}%  {}\n", histogram.value_of(bin),
                   100 * histogram.counts[bin] / volume.grid().count(),
                   std::string(std::lround(50 * heights[bin]), '#'));
    }
    if (const Interval usual = volume.usual_range(); usual != volume.range())
        fmt::print("Values outside {} to {} look like outliers, and are not counted.\n", usual.low,
                   usual.high);
}

}  // namespace

void print_info(const Source& input, bool as_json) {
    const Volume volume = load_with_progress(input);
    if (as_json) return print_json(volume);
    print_text(volume);
    print_histogram(volume);
}

void convert(const Source& input, const std::string& output) {
    check_volume_name(output);
    check_output(output);
    const Volume volume = load_with_progress(input);
    check_output(output);
    write_volume(volume, output);
}

}  // namespace voxlab

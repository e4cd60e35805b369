// How long it takes to read a volume, and to work on all of it.
#include "bench.hpp"
#include "formats/byte_stream.hpp"
#include "formats/volume_file.hpp"
#include "geometry/marching_cubes.hpp"
#include "volume/filters.hpp"

namespace voxlab {

void time_loading() {
    for (const glm::ivec3 size : {glm::ivec3(104, 104, 62), {386, 386, 229}, {832, 832, 494}}) {
        print_heading(fmt::format("loading {}x{}x{}", size.x, size.y, size.z),
                      {"voxlab info", "bytes alone"});
        const Volume volume = head_of_size(size);
        for (const std::string name : {"a.nrrd", "a.mha", "a.vtk", "a.nii", "a.nii.gz"}) {
            const TemporaryFolder folder;
            write_volume(volume, folder / name);
            // Reading or unzipping the same bytes into fresh memory, and no more.
            const auto read = [&] {
                const std::size_t count = 2 * volume.grid().count();
                ByteStream(folder / name, 0, name.ends_with(".gz"))
                    .read(std::make_unique_for_overwrite<char[]>(count).get(), count);
            };
            print_row(name, {time_of(
                                 [&] {
                                     output_of("voxlab", {"info", folder / name, "--json"});
                                 },
                                 2),
                             time_of(read, 2)});
        }
    }
}

void time_algorithms() {
    const Heads heads;
    std::vector<float> blur, cubes;
    for (const Path& file : heads.files) {
        const Volume volume = read_volume(file);
        blur.push_back(time_of([&] { convolve(volume, blur_kernel(Neighbours::corners)); }));
        cubes.push_back(time_of([&] { marching_cubes(volume, 600); }));
    }
    print_heading("a whole volume", {"small", "usual", "large"});
    print_row("a blur over 26 neighbours", blur);
    print_row("marching cubes", cubes);
}

}  // namespace voxlab

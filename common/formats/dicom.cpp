// From one stack of DICOM pictures to a volume.
#include <mutex>
#include <span>

#include "base/text.hpp"
#include "formats/dicom_stacks.hpp"
#include "formats/formats.hpp"
#include "formats/uneven_slices.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

/// Calls `use(pixels, z)` for each frame, with the first of its numbers. Files are decoded side by
/// side, and the calls come one at a time.
template <class Use>
void for_each_slice(const ChosenStack& stack, const ReadOptions& options, const Use& use) {
    std::map<Path, std::vector<int>> slices_by_file;
    for (int z = 0; z < std::ssize(stack.frames); ++z)
        slices_by_file[stack.frames[z].file].push_back(z);
    const std::vector<std::pair<Path, std::vector<int>>> files(slices_by_file.begin(),
                                                               slices_by_file.end());

    std::mutex mutex;
    float files_read = 0;
    parallel_for(std::ssize(files), [&](int i) {
        const Path& file = files[i].first;
        const auto read = [&] { return dicom_pixels(file); };
        const Voxels pixels =
            files.size() == 1 ? read() : concerning(file.filename().string(), read);
        const std::scoped_lock lock(mutex);
        options.progress(files_read++ / files.size());
        for (const int z : files[i].second) {
            const DicomFrame& frame = stack.frames[z];
            const std::size_t length = Grid{{frame.size, frame.channels}}.count();
            const auto hand_over = [&](const auto& numbers) {
                if (type_name(pixels) != frame.type || numbers.size() < (frame.index + 1) * length)
                    fail("{}: has changed while it was read", file.filename().string());
                use(&numbers[frame.index * length + stack.channel], z);
            };
            std::visit(hand_over, pixels);
        }
    });
}

/// Padding becomes the lowest value that was really measured. `ranges` has it for each slice.
template <class Stored>
void replace_padding(std::vector<Stored>& voxels,
                     const std::vector<std::optional<glm::dvec2>>& ranges, bool falling) {
    if (std::ranges::none_of(ranges, &std::optional<glm::dvec2>::has_value)) return;
    const std::size_t area = voxels.size() / ranges.size();
    const auto for_each_voxel = [&](const auto& visit) {
        for (std::size_t z = 0; z < ranges.size(); ++z) {
            const glm::dvec2 range = ranges[z].value_or(glm::dvec2(1, 0));
            for (Stored& voxel : std::span(voxels).subspan(z * area, area))
                visit(voxel, voxel >= range.x && voxel <= range.y);
        }
    };
    Stored lowest = std::numeric_limits<Stored>::max(),
           highest = std::numeric_limits<Stored>::lowest();
    for_each_voxel([&](Stored voxel, bool is_padding) {
        lowest = is_padding ? lowest : std::min(lowest, voxel);
        highest = is_padding ? highest : std::max(highest, voxel);
    });
    if (lowest > highest) return;
    // Some scanners declare a value that real voxels have too. That one must stay.
    for_each_voxel([&](Stored& voxel, bool is_padding) {
        if (is_padding && (voxel < lowest || voxel > highest)) voxel = falling ? highest : lowest;
    });
}

/// If the slices have different rescales, the values are worked out now and kept as floats.
Volume read_slices(const ChosenStack& stack, const Grid& grid, const ReadOptions& options) {
    const DicomFrame& first = stack.frames[0];
    const auto rescale_of = [&](const DicomFrame& frame) {
        const Rescale& own = frame.rescale;
        return frame.inverted_about
                   ? Rescale{-own.slope,
                             first.inverted_about.value_or(*frame.inverted_about) - own.intercept}
                   : own;
    };
    if (first.inverted_about)
        notice("its lowest values are its brightest (MONOCHROME1), so they are inverted");
    const Rescale rescale = rescale_of(first);
    const bool as_stored = std::ranges::all_of(stack.frames, [&](const DicomFrame& frame) {
        return rescale_of(frame) == rescale && frame.type == first.type;
    });

    // Memory is set aside only once one file has been found to hold what it promises.
    const std::size_t area = grid.offset({0, 0, 1});
    Voxels voxels = voxels_named(as_stored ? first.type : "float32", {});
    for_each_slice(stack, options, [&]<class Stored>(const Stored* pixels, int z) {
        const auto copy = [&](auto& to, const auto& convert) {
            to.resize(grid.count());
            for (std::size_t i = 0; i < area; ++i)
                to[z * area + i] = convert(pixels[i * first.channels]);
        };
        as_stored ? copy(std::get<std::vector<Stored>>(voxels), std::identity())
                  : copy(std::get<std::vector<float>>(voxels), rescale_of(stack.frames[z]));
    });

    std::vector<std::optional<glm::dvec2>> paddings;
    for (const DicomFrame& frame : stack.frames) {
        const Rescale own = rescale_of(frame);
        std::optional<glm::dvec2> padding = frame.padding;
        if (padding == glm::dvec2(0) && own.intercept == 0)
            padding.reset();  // It is black already.
        if (padding && !as_stored) {
            const std::pair<float, float> ends =
                std::minmax<float>({own(padding->x), own(padding->y)});
            padding = {ends.first, ends.second};
        }
        paddings.push_back(padding);
    }
    std::visit(
        [&](auto& stored) { replace_padding(stored, paddings, as_stored && rescale.slope < 0); },
        voxels);
    return {grid, std::move(voxels), as_stored ? rescale : Rescale{}};
}

/// Each voxel gets the number of its segment, or its fraction. Slices that are left out are empty.
Volume read_segmentation(const ChosenStack& stack, Grid grid, SlicePlaces places,
                         const ReadOptions& options) {
    const DicomFrame& first = stack.frames[0];
    const SlicePlaces all = places;
    places.erase(
        std::ranges::unique(places, [](auto a, auto b) { return b.z - a.z < 1e-3; }).begin(),
        places.end());
    double gap = places.size() > 1 ? finest_gap(places) : first.spacing.z;
    if (const double ratio = gap / first.spacing.z;
        ratio > 1.5 && std::abs(ratio - std::round(ratio)) < 0.01 && first.spacing.z != 1)
        gap = first.spacing.z;
    grid.size = checked_growth({first.size, std::round(places.back().z / gap) + 1}, grid.count());
    grid.spacing.z =
        static_cast<float>(grid.size.z > 1 ? places.back().z / (grid.size.z - 1) : gap);

    const std::size_t area = grid.offset({0, 0, 1});
    std::vector<std::uint16_t> labels;
    for_each_slice(stack, options, [&](const auto* pixels, int index) {
        labels.resize(grid.count());
        const int z = std::min<int>(std::lround(all[index].z / grid.spacing.z), grid.size.z - 1);
        const int segment = stack.frames[index].segment;
        for (std::size_t i = 0; i < area; ++i) {
            const double pixel = pixels[i * first.channels];
            if (pixel > 0) labels[z * area + i] = segment > 0 ? segment : std::min(pixel, 65535.0);
        }
    });
    return {grid, std::move(labels), first.rescale};
}

}  // namespace

Volume read_dicom(const std::vector<Path>& files, const std::optional<Path>& named,
                  const ReadOptions& options) {
    const ChosenStack stack = choose_stack(files, named, options);
    const DicomFrame& first = stack.frames[0];
    glm::dmat3 steps(first.directions[0] * first.spacing.x, first.directions[1] * first.spacing.y,
                     first.normal());
    const glm::dvec3 origin = first.position.value_or(glm::dvec3(0));
    const glm::ivec3 size = checked_size({first.size, stack.frames.size()});
    placed_grid(size, steps, origin, false);  // It throws unless the steps can be inverted.

    SlicePlaces places;
    for (const DicomFrame& frame : stack.frames) {
        places.push_back(frame.position ? glm::inverse(steps) * (*frame.position - origin)
                                        : glm::dvec3(0, 0, places.size() * first.spacing.z));
        if (!(glm::length(places.back()) < 1e9)) fail("its slices have impossible positions");
    }
    std::ranges::sort(places, {}, [](glm::dvec3 place) { return place.z; });
    const bool is_labels = first.is_segmentation || first.segment > 0;
    if (size.z > 1 && places.back().z < 1e-4 && !is_labels)
        fail("its slices lie side by side in one plane");
    steps[2] *= places.back().z < 1e-4 ? first.spacing.z : places.back().z / (size.z - 1);
    const Grid grid = placed_grid(size, steps, origin, first.anatomical);
    if (is_labels) return read_segmentation(stack, grid, places, options);
    return on_regular_grid(read_slices(stack, grid, options), places);
}

}  // namespace voxlab

// Pictures as slices: the files of a folder, or the pages of one file.
#include <algorithm>
#include <cstring>

#include "base/text.hpp"
#include "formats/formats.hpp"
#include "formats/slice_names.hpp"
#include "formats/stack_description.hpp"
#include "formats/voxel_reader.hpp"

namespace voxlab {
namespace {

using namespace std::string_view_literals;

using PageReader = void (*)(const Path&, const std::function<void(const Page&)>&);

PageReader reader_for(const std::string& start) {
    const auto starts = [&](std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [&](auto mark) { return start.starts_with(mark); });
    };
    if (starts({"\x89PNG"})) return for_each_png_page;
    if (starts({"II*\0"sv, "MM\0*"sv, "II+\0"sv, "MM\0+"sv})) return for_each_tiff_page;
    if (starts({"P2", "P3", "P5", "P6"}) && start.find_first_of(" \t\r\n") == 2)
        return for_each_netpbm_page;
    const bool is_bmp =
        starts({"BM"}) && start.size() > 17 && start.compare(15, 3, "\0\0\0"sv) == 0;
    return is_bmp || starts({"\xff\xd8\xff", "GIF87a", "GIF89a"}) ? for_each_picture_page : nullptr;
}

void for_each_page(const Path& file, const std::function<void(const Page&)>& visit) {
    const std::string start = read_bytes(file, 32);
    if (const PageReader reader = reader_for(start)) return reader(file, visit);
    if (extension_of(file) == ".tga") return for_each_picture_page(file, visit);
    fail("{}", start.size() < 8 ? "is cut short" : "is no picture of a kind that voxlab can read");
}

struct Slice {
    Path file;
    int page = 0;
    glm::ivec2 size{0};
    std::string type;
    std::string problem;  ///< Why its file cannot be read.
};

/// One of the volumes that the files hold.
struct Stack {
    std::vector<Slice> slices;
    PageStack properties;
};

std::vector<Stack> stacks_of(const Path& file, bool alone) {
    std::vector<Page> pages;
    for_each_page(file, [&](const Page& page) { pages.push_back(page); });
    if (pages.empty()) fail("holds only previews");
    std::vector<Stack> stacks;
    for (const PageStack& one : stacks_in_file(pages, alone)) {
        stacks.push_back({{}, one});
        for (const int page : one.pages)
            stacks.back().slices.push_back({file, page, pages[page].size, pages[page].type});
    }
    return stacks;
}

/// A file with many slices is a volume of its own. The others are put together by their names.
std::vector<Stack> stacks_among(std::vector<Path> files) {
    if (files.size() == 1) return stacks_of(files[0], true);
    sort_by_name(files);
    std::vector<Stack> stacks;
    std::map<Path, std::vector<Stack>> flat;
    std::vector<Path> flat_files;
    for (const Path& file : files) {
        std::vector<Stack> own;
        try {
            own = stacks_of(file, false);
        } catch (const Error& error) {
            own = {{{{.file = file, .problem = error.what()}}}};
        }
        if (std::ranges::any_of(own, [](const Stack& one) { return one.slices.size() > 1; })) {
            stacks.insert(stacks.end(), own.begin(), own.end());
        } else {
            flat[file] = own;
            flat_files.push_back(file);
        }
    }
    for (const std::vector<Path>& group :
         flat_files.empty() ? std::vector<std::vector<Path>>{} : stacks_by_name(flat_files)) {
        const std::size_t first = stacks.size();
        for (const Path& file : group) {
            for (std::size_t channel = 0; channel < flat[file].size(); ++channel) {
                if (first + channel == stacks.size())
                    stacks.push_back({{}, flat[file][channel].properties});
                stacks[first + channel].slices.push_back(flat[file][channel].slices[0]);
            }
        }
    }
    return stacks;
}

std::string name_of(const Stack& stack) {
    const Slice& first = stack.slices[0];
    return fmt::format("{:.40} {}x{}x{}", first.file.filename().string(), first.size.x,
                       first.size.y, stack.slices.size());
}

/// A picture or two beside a real stack are previews.
void drop_previews(std::vector<Stack>& stacks) {
    std::size_t deepest = 0;
    for (const Stack& stack : stacks) deepest = std::max(deepest, stack.slices.size());
    std::vector<std::string> dropped;
    std::erase_if(stacks, [&](const Stack& stack) {
        const bool few = is_stray(stack.slices.size(), deepest);
        if (few) dropped.push_back(name_of(stack));
        return few;
    });
    if (!dropped.empty())
        notice("passed over, as it is no slice of the volume: " + first_few(dropped, 3));
}

/// One that is unlike the rest is a preview if it comes first or last, and else a fault.
void make_alike(std::vector<Slice>& slices) {
    const Slice usual = slices[slices.size() / 2];
    const auto is_odd = [&](const Slice& slice) {
        return slice.size != usual.size || slice.type != usual.type;
    };
    for (const Slice& slice : slices) {
        if (!slice.problem.empty()) fail("{}: {}", slice.file.filename().string(), slice.problem);
    }
    for (const bool last : {true, false}) {
        const auto end = last ? slices.end() - 1 : slices.begin();
        if (slices.size() < 4 || !is_odd(*end)) continue;
        notice(fmt::format("passed over, as it is unlike the slices: {}",
                           end->file.filename().string()));
        slices.erase(end);
    }
    if (const auto odd = std::ranges::find_if(slices, is_odd); odd != slices.end()) {
        fail("{}: slice {} is {}x{} of {}, but others are {}x{} of {}",
             odd->file.filename().string(), odd - slices.begin() + 1, odd->size.x, odd->size.y,
             odd->type, usual.size.x, usual.size.y, usual.type);
    }
}

/// Grey pictures are often saved in colour, so a channel need be picked only if they differ.
template <class Stored>
void copy_page(const Page& page, std::vector<Stored>& voxels, std::size_t z, std::size_t depth,
               const ReadOptions& options) {
    const int channel = options.pick ? picked(page.channels, "colour channels", options) : 0;
    const std::vector<char> bytes = page.read();
    const std::size_t area = Grid{{page.size, 1}}.count();
    if (bytes.size() < area * page.stride * sizeof(Stored)) fail("has changed while it was read");
    voxels.reserve(area * depth);
    voxels.resize(std::max(voxels.size(), area * (z + 1)));
    const std::size_t compared =
        options.pick ? 0 : (std::min(page.channels, 3) - 1) * sizeof(Stored);
    for (std::size_t i = 0; i < area; ++i) {
        const char* pixel = &bytes[i * page.stride * sizeof(Stored)];
        std::memcpy(&voxels[z * area + i], pixel + channel * sizeof(Stored), sizeof(Stored));
        if (compared > 0 && std::memcmp(pixel, pixel + sizeof(Stored), compared) != 0)
            picked(page.channels, "colour channels", options);
    }
}

Voxels read_slices(const std::vector<Slice>& slices, bool alone, const ReadOptions& options) {
    Voxels voxels = voxels_named(slices[0].type, {});
    for (std::size_t z = 0; z < slices.size();) {
        const Path& file = slices[z].file;
        std::multimap<int, std::size_t> wanted;
        for (; z < slices.size() && slices[z].file == file; ++z) wanted.emplace(slices[z].page, z);
        int index = 0;
        const auto take = [&](const Page& page) {
            for (auto [place, end] = wanted.equal_range(index++); place != end; ++place) {
                const std::size_t to = place->second;
                options.progress(static_cast<float>(to) / slices.size());
                std::visit(
                    [&](auto& stored) { copy_page(page, stored, to, slices.size(), options); },
                    voxels);
            }
        };
        const auto read = [&] { for_each_page(file, take); };
        alone ? read() : concerning(file.filename().string(), read);
    }
    return voxels;
}

}  // namespace

bool is_picture(const std::string& first_bytes) {
    return reader_for(first_bytes) != nullptr;
}

Volume read_image_stack(const std::vector<Path>& files, const ReadOptions& options) {
    std::vector<Stack> stacks = stacks_among(files);
    drop_previews(stacks);
    std::vector<std::string> names;
    for (const Stack& stack : stacks)
        names.push_back(fmt::format("{}: {}", names.size() + 1, name_of(stack)));
    const std::string what = stacks[0].properties.kind +
                             (files.size() == 1 ? "" : " (" + first_few(names, 12, "; ") + ")");
    Stack& stack =
        stacks[stacks.size() == 1 ? 0 : picked(static_cast<int>(stacks.size()), what, options)];
    make_alike(stack.slices);

    std::vector<Path> used;
    for (const Slice& slice : stack.slices) used.push_back(slice.file);
    if (has_missing_number(used))
        notice("the numbers in the slices' names have gaps; is a file missing?");

    const PageStack& properties = stack.properties;
    const glm::dvec3 spacing = properties.spacing;
    const Grid grid =
        placed_grid(checked_size({stack.slices[0].size, stack.slices.size()}),
                    {spacing.x, 0, 0, 0, spacing.y, 0, 0, 0, spacing.z}, glm::dvec3(0), false);
    ReadOptions for_colours = options;
    if (stacks.size() > 1) for_colours.pick.reset();
    Volume volume(grid, read_slices(stack.slices, files.size() == 1, for_colours),
                  properties.rescale);
    if (!properties.curve) return volume;
    return make_volume(grid, [&](glm::ivec3 voxel) { return properties.curve(volume.at(voxel)); });
}

}  // namespace voxlab

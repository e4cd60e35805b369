#include "formats/voxel_reader.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/packing.hpp>

#include "base/platform.hpp"
#include "base/text.hpp"
#include "formats/byte_stream.hpp"

namespace voxlab {
namespace {

constexpr double most_voxels = 2147483648.0;

[[noreturn]] void fail_short(std::uint64_t promised, std::uint64_t held, const char* unit) {
    fail("is cut short: the header promises {} {}, but there are only {}", promised, unit, held);
}

void check_room(const VoxelSource& source, std::size_t count, std::size_t width) {
    open_file(source.file);
    const std::uint64_t size = std::filesystem::file_size(source.file);
    const std::uint64_t skipped = std::max<std::int64_t>(source.skip, 0);
    const std::uint64_t stored = size - std::min(size, source.start);
    const std::uint64_t held = stored - std::min(stored, skipped);
    const std::uint64_t bytes = count * width;

    if (source.encoding == Encoding::zipped) {
        check_compressed_room(stored, bytes + skipped);
    } else if (source.encoding == Encoding::text) {
        if (count > (held + 1) / 2) {
            fail("is cut short: the header promises {} numbers, more than {} letters can hold",
                 count, held);
        }
    } else if (bytes > held) {
        fail_short(bytes, held, "bytes of voxels");
    }
}

template <class Stored>
void append_text(std::vector<Stored>& voxels, std::size_t count, const VoxelSource& source) {
    std::ifstream file = open_file(source.file);
    file.seekg(static_cast<std::streamoff>(source.start + source.skip));
    const std::size_t first = voxels.size();
    for (std::string word; voxels.size() < first + count && file >> word;) {
        for (const std::string& number : split(word, ",")) {
            voxels.push_back(parse_number<Stored>(number));
        }
    }
    if (voxels.size() < first + count) fail_short(count, voxels.size() - first, "numbers");
    voxels.resize(first + count);
}

void read_hexadecimal(char* bytes, std::size_t count, const VoxelSource& source) {
    std::ifstream file = open_file(source.file);
    file.seekg(static_cast<std::streamoff>(source.start + source.skip));
    for (std::size_t done = 0; done < count; ++done) {
        char digits[2];
        if (!(file >> digits[0] >> digits[1])) fail_short(count, done, "bytes of voxels");
        unsigned char byte = 0;
        if (std::from_chars(digits, digits + 2, byte, 16).ptr != digits + 2) {
            fail("its data is not hexadecimal");
        }
        bytes[done] = static_cast<char>(byte);
    }
}

template <class Stored>
void append_binary(std::vector<Stored>& voxels, std::size_t count, const VoxelSource& source,
                   const ReadOptions& options) {
    const bool zipped = source.encoding == Encoding::zipped;
    const std::uint64_t bytes = count * sizeof(Stored);
    std::uint64_t skip = source.skip;
    if (source.skip == VoxelSource::to_the_last_bytes) {
        const std::uint64_t all = ByteStream(source.file, source.start, zipped).skip(UINT64_MAX);
        skip = all - std::min(all, bytes);
    }
    ByteStream stream(source.file, source.start, zipped);
    stream.skip(skip);

    // Piece by piece, so that a damaged file never touches more memory than it fills.
    for (std::size_t done = 0; done < count;) {
        const std::size_t piece = std::min<std::size_t>(count - done, 1 << 18);
        voxels.resize(voxels.size() + piece);
        char* place = reinterpret_cast<char*>(&voxels[voxels.size() - piece]);
        const std::size_t got = stream.read(place, piece * sizeof(Stored));
        if (got < piece * sizeof(Stored)) {
            fail_short(bytes, done * sizeof(Stored) + got, "bytes of voxels");
        }
        done += piece;
        options.progress(static_cast<float>(voxels.size()) / voxels.capacity());
    }
    stream.verify();
}

template <class Stored>
void append(std::vector<Stored>& voxels, std::size_t count, const VoxelSource& source,
            const ReadOptions& options) {
    if (source.encoding == Encoding::text) return append_text(voxels, count, source);
    const std::size_t first = voxels.size();
    if (source.encoding == Encoding::hexadecimal) {
        voxels.resize(first + count);
        read_hexadecimal(reinterpret_cast<char*>(&voxels[first]), count * sizeof(Stored), source);
    } else {
        append_binary(voxels, count, source, options);
    }
    to_native_order(reinterpret_cast<char*>(&voxels[first]), count * sizeof(Stored), sizeof(Stored),
                    source.byte_order);
}

std::optional<double> metres_in(const std::string& unit) {
    constexpr std::pair<const char*, double> units[] = {
        {"km kilometer", 1e3},
        {"m meter metre", 1},
        {"dm", 0.1},
        {"cm centimeter centimetre", 0.01},
        {"mm millimeter millimetre", 1e-3},
        // With the micro sign, with a Greek mu, in Latin-1, and as ImageJ escapes it.
        {"um µm μm \xb5m \\u00b5m micron micrometer micrometre", 1e-6},
        {"nm nanometer nanometre", 1e-9},
        {"Å Å å \\u00c5 a angstrom", 1e-10},
        {"pm", 1e-12},
        {"in inch inche", 0.0254}};
    std::string name = lower_case(trim(unit));
    if (name.ends_with('s')) name.pop_back();
    for (const auto& [spellings, metres] : units) {
        if (std::ranges::count(split(spellings), name) > 0) return metres;
    }
    return std::nullopt;
}

void for_each_source(const std::vector<VoxelSource>& sources,
                     const std::function<void(const VoxelSource&)>& work) {
    for (const VoxelSource& source : sources) {
        if (source.detached) {
            concerning("its data file " + source.file.string(), [&] { work(source); });
        } else {
            work(source);
        }
    }
}

}  // namespace

glm::ivec3 checked_size(glm::dvec3 size) {
    if (!glm::all(glm::greaterThanEqual(size, glm::dvec3(1))) || size != glm::floor(size)) {
        fail("its header states the impossible size {:.15g}x{:.15g}x{:.15g}", size.x, size.y,
             size.z);
    }
    const double count = size.x * size.y * size.z;
    if (count > most_voxels || std::max({size.x, size.y, size.z}) > INT32_MAX) {
        fail("its header states {:.15g}x{:.15g}x{:.15g} = {:.15g} voxels; the limit is {:.0f}",
             size.x, size.y, size.z, count, most_voxels);
    }
    return size;
}

void check_compressed_room(std::uint64_t stored, std::uint64_t promised) {
    constexpr std::uint64_t best_deflate_ratio = 1032;
    // Other methods can beat that on a blank picture, so a small promise is always given a try.
    if (promised > std::max<std::uint64_t>(stored * best_deflate_ratio, 1 << 24)) {
        fail(
            "is cut short: the header promises {} bytes of voxels, more than {} compressed bytes "
            "can hold",
            promised, stored);
    }
}

Voxels voxels_named(const std::string& name, const std::map<std::string, std::string>& spellings) {
    const std::string ours = spellings.contains(name) ? spellings.at(name) : name;
    const auto all = []<class... Lists>(const std::variant<Lists...>&) {
        return std::vector<Voxels>{Lists{}...};
    };
    for (const Voxels& type : all(Voxels{})) {
        if (type_name(type) == ours) return type;
    }
    fail("its voxel type '{:.40}' is not supported", name);
}

std::uint64_t after_lines(const Path& path, std::uint64_t start, int lines) {
    std::ifstream file = open_file(path);
    file.seekg(static_cast<std::streamoff>(start));
    for (int i = 0; i < lines && file.good(); ++i) file.ignore(INT32_MAX, '\n');
    if (!file.good()) fail("has fewer than the {} lines that are to be skipped", lines);
    return file.tellg();
}

Grid placed_grid(glm::ivec3 size, const glm::dmat3& steps, glm::dvec3 origin, bool anatomical) {
    Grid grid{.size = size, .origin = origin, .anatomical = anatomical};
    for (int axis = 0; axis < 3; ++axis) {
        const double spacing = glm::length(steps[axis]);
        if (std::isnan(spacing) || spacing < 1e-10 || spacing > 1e10) {
            fail("its header states a voxel spacing of {:g}; it must be from 1e-10 to 1e10",
                 spacing);
        }
        grid.spacing[axis] = static_cast<float>(spacing);
        grid.axes[axis] = steps[axis] / spacing;
    }
    if (std::abs(glm::determinant(grid.axes)) < 1e-3f) fail("its three axes lie in one plane");
    if (!(glm::length(origin) < 1e15)) fail("its header states an impossible origin");
    const double voxels_away = glm::length(origin) / grid.smallest_spacing();
    if (voxels_away > 1e13)
        fail("its origin is {:.3g} voxels away, too far to tell them apart", voxels_away);
    if (voxels_away > Grid::farthest_origin) {
        grid.anchor = origin;
        grid.origin = glm::vec3(0);
    }
    return grid;
}

Voxels read_voxels(Voxels voxels, std::size_t count, const std::vector<VoxelSource>& sources,
                   const ReadOptions& options) {
    if (sources.empty() || count % sources.size() != 0) {
        fail("{} voxels cannot be shared equally between {} data files", count, sources.size());
    }
    const std::size_t share = count / sources.size();
    for_each_source(sources, [&](const VoxelSource& source) {
        check_room(source, share, bytes_per_voxel(voxels));
    });
    const auto read_all = [&](auto& stored) {
        try {
            stored.reserve(count);
            ask_for_large_pages(stored.data(), count * sizeof stored[0]);
        } catch (const std::bad_alloc&) {
            fail("its {} voxels do not fit in memory", count);
        }
        for_each_source(sources,
                        [&](const VoxelSource& source) { append(stored, share, source, options); });
    };
    std::visit(read_all, voxels);
    return voxels;
}

int picked(int count, const std::string& what, const ReadOptions& options) {
    if (count < 1) fail("its header states that it holds {} {}", count, what);
    if (options.pick && (*options.pick < 1 || *options.pick > count))
        fail("there is no number {} to pick: it holds {}", *options.pick, count);
    if (!options.pick && count > 1)
        fail("holds {} {}; choose one with --pick 1 to {}, or a scene file's key 'pick'", count,
             what, count);
    return options.pick.value_or(1) - 1;
}

Voxels read_picked(const Voxels& type, const Grid& grid, const std::vector<VoxelSource>& sources,
                   const Series& series, const ReadOptions& options) {
    const int chosen = picked(series.count, series.what, options);
    if (series.count * static_cast<double>(grid.count()) > most_voxels) {
        fail("its {} {} of {} voxels each are past the limit of {:.0f}", series.count, series.what,
             grid.count(), most_voxels);
    }
    Voxels voxels = read_voxels(type, grid.count() * series.count, sources, options);
    keep_one_of(voxels, grid, series, chosen);
    return voxels;
}

void keep_one_of(Voxels& voxels, const Grid& grid, const Series& series, int index) {
    if (series.count == 1) return;
    std::size_t run = 1;
    for (int axis = 0; axis < series.faster_axes; ++axis) run *= grid.size[axis];
    const auto keep_chosen = [&](auto& stored) {
        for (std::size_t i = 0; i < grid.count(); ++i)
            stored[i] = stored[(i / run * series.count + index) * run + i % run];
        stored.resize(grid.count());
        stored.shrink_to_fit();
    };
    std::visit(keep_chosen, voxels);
}

Voxels from_half_floats(const Voxels& halves) {
    const auto& stored = std::get<std::vector<std::uint16_t>>(halves);
    std::vector<float> values(stored.size());
    std::ranges::transform(stored, values.begin(), glm::unpackHalf1x16);
    return values;
}

glm::dvec3 in_one_unit(glm::dvec3 lengths, const std::array<std::string, 3>& units) {
    for (int axis = 1; axis < 3; ++axis) {
        if (units[axis] == units[0] || units[axis].empty() || units[0].empty()) continue;
        const std::optional<double> first = metres_in(units[0]), own = metres_in(units[axis]);
        if (first && own) {
            lengths[axis] *= *own / *first;
        } else {
            notice(
                fmt::format("its spacing is in '{:.20}' along x and in '{:.20}' along {}, which "
                            "cannot be compared",
                            units[0], units[axis], "xyz"[axis]));
        }
    }
    return lengths;
}

}  // namespace voxlab

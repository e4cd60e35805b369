#include "grading/found_files.hpp"

#include <algorithm>
#include <ranges>

#include "archive/archive.hpp"
#include "base/platform.hpp"
#include "base/text.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

using Parts = std::vector<std::string>;

constexpr std::size_t largest_source = 1 << 20;
constexpr std::size_t largest_archive = 2000 << 20;
constexpr int most_nested_archives = 4;

bool is_clutter(const Parts& path) {
    const auto anywhere = [](const std::string& name) {
        return name.starts_with('.') || name == "__MACOSX" || name == "CMakeFiles";
    };
    const auto is_build = [](const std::string& name) {
        return name == "build" || name.starts_with("build-");
    };
    const std::string name = lower_case(path.back());
    return std::ranges::any_of(path, anywhere) || name == "thumbs.db" || name == "desktop.ini" ||
           (path.size() > 2 && std::any_of(path.begin() + 1, path.end() - 1, is_build));
}

/// Whether the course has these very bytes, under a path that this one ends in.
bool is_given(const Parts& path, const std::string& bytes) {
    Path tail;
    for (const std::string& part : std::views::reverse(path)) {
        tail = tail.empty() ? Path(part) : part / tail;
        std::error_code absent;
        const Path ours = course_folder() / tail;
        if (fs::file_size(ours, absent) == bytes.size() && read_bytes(ours) == bytes) return true;
    }
    return false;
}

class Search {
public:
    explicit Search(const Lab& lab) : lab_(lab) {}

    void walk_folder(const Path& folder, const Parts& path) {
        for (const Path& entry : files_in(folder)) {
            Parts inner = path;
            inner.push_back(entry.filename().string());
            if (is_clutter(inner)) continue;
            if (fs::is_symlink(entry)) {
                found.push_back({inner, {}, "is a link, which is not followed"});
            } else if (fs::is_directory(entry)) {
                found.push_back({inner});
                guarded(inner, [&] { walk_folder(entry, inner); });
            } else {
                add_file(inner, 0, [&](std::size_t most) {
                    if (fs::file_size(entry) > most)
                        fail("is larger than the limit of {} MB", most >> 20U);
                    return read_bytes(entry);
                });
            }
        }
    }

    void walk_archive(const std::string& bytes, const Parts& path, int depth) {
        // A few kilobytes can unpack to more than all the memory. Sources keep a share of their
        // own, so that one student's huge files cannot cost the next one any points.
        const std::size_t allowed = (256 << 20) + 4 * bytes.size();
        std::size_t unpacked[2] = {};
        for_each_in_archive(bytes, [&](const std::string& name, const ReadEntry& read) {
            Parts inner = path;
            for (const std::string& part : split(name, "/")) {
                if (part != "." && part != "..") inner.push_back(part);
            }
            if (inner.size() == path.size() || is_clutter(inner)) return;
            if (name.ends_with('/')) return found.push_back({inner});
            add_file(inner, depth, [&](std::size_t most) {
                std::size_t& so_far = unpacked[most == largest_source ? 0 : 1];
                if (so_far > allowed) fail("is past the {} MB that are unpacked", allowed >> 20U);
                std::string content = read(std::min(most, allowed));
                so_far += content.size();
                return content;
            });
        });
    }

    std::vector<Found> found;

private:
    /// One student's unreadable file is that student's problem alone.
    void guarded(const Parts& path, const std::function<void()>& work) {
        try {
            work();
        } catch (const std::runtime_error& error) {
            found.push_back({path, {}, error.what()});
        }
    }

    void add_file(const Parts& path, int depth, const ReadEntry& read) {
        guarded(path, [&] {
            if (archive_stem(path.back())) {
                found.push_back({path});
                if (depth == most_nested_archives) fail("lies within too many other archives");
                return walk_archive(read(largest_archive), path, depth + 1);
            }
            const bool is_source = lab_file_meant_by(lab_, path.back()).has_value();
            std::string bytes = read(is_source ? largest_source : largest_attachment);
            if (is_source || !is_given(path, bytes)) found.push_back({path, std::move(bytes)});
        });
    }

    const Lab& lab_;
};

}  // namespace

std::optional<std::string> lab_file_meant_by(const Lab& lab, const std::string& name) {
    std::string plain = lower_case(name);
    std::ranges::replace(plain, ' ', '_');
    if (plain.ends_with(".txt") && Path(plain).stem().has_extension())
        plain.resize(plain.size() - 4);
    std::vector<std::string> files = lab.files();
    files.emplace_back(investigation_file);

    std::optional<std::string> meant;
    for (const std::string& file : files) {
        const Path wanted = lower_case(file);
        const bool fits = plain.ends_with(wanted.extension().string()) &&
                          plain.find(wanted.stem().string()) != std::string::npos;
        if (fits && (!meant || file.size() > meant->size())) meant = file;
    }
    return meant;
}

std::vector<Found> find_files(const Lab& lab, const Path& place) {
    Search search(lab);
    if (fs::is_directory(place)) {
        search.walk_folder(place, {});
    } else {
        const std::string bytes = read_bytes(place);
        concerning(place.string(), [&] { search.walk_archive(bytes, {}, 0); });
    }
    return std::move(search.found);
}

}  // namespace voxlab

#include "base/files.hpp"

#include <algorithm>
#include <cstring>
#include <fstream>
#include <mutex>
#include <random>
#include <set>
#include <sstream>

#include "base/platform.hpp"
#include "base/text.hpp"

namespace voxlab {
namespace fs = std::filesystem;
namespace {

std::string random_suffix() {
    std::random_device random;
    return fmt::format("{:08x}{:08x}", random(), random());
}

/// Every file that has been opened for reading. Inputs name other inputs (a scene its volume, a
/// header its voxels), so only the place where they are all opened knows them all.
class FilesRead {
public:
    void add(const Path& path) {
        const std::scoped_lock lock(mutex_);
        by_size_.emplace(fs::file_size(path), fs::absolute(path));
    }

    bool include(const Path& path) {
        const std::scoped_lock lock(mutex_);
        std::error_code absent;
        const std::uintmax_t size = fs::file_size(path, absent);
        return !absent && std::any_of(by_size_.lower_bound({size, {}}),
                                      by_size_.lower_bound({size + 1, {}}), [&](const auto& read) {
                                          return fs::equivalent(read.second, path, absent);
                                      });
    }

private:
    std::mutex mutex_;
    std::set<std::pair<std::uintmax_t, Path>> by_size_;
};

FilesRead& files_read() {
    static FilesRead files;
    return files;
}

/// Runs `work`, and words whatever goes wrong in it as a failure to write `path`.
void writing(const Path& path, const std::function<void()>& work) {
    try {
        work();
    } catch (const std::system_error& error) {
        fail("{}: cannot be written ({})", path.string(), error.code().message());
    }
}

void put_bytes(const Path& path, std::string_view bytes, std::ios::openmode mode = std::ios::out) {
    std::ofstream file(path, std::ios::binary | mode);
    if (file) file << bytes << std::flush;
    if (file) file.close();
    if (!file) throw std::system_error(errno, std::generic_category());
}

/// The file that `path` leads to, which need not exist yet. It must be one that may be replaced.
Path file_to_replace(const Path& path) {
    const fs::file_status status = fs::status(path);  // Throws if links go round in a circle.
    if (fs::is_directory(status)) fail("{}: is a folder; name a file", path.string());
    if (fs::is_regular_file(status)) {
        // The permissions would not stop a rename, nor the superuser.
        if ((status.permissions() & fs::perms::owner_write) == fs::perms::none)
            fail("{}: is read-only, so it is left as it is", path.string());
        put_bytes(path, "", std::ios::app);
    }
    Path target = path;
    while (!fs::is_other(status) && fs::is_symlink(target))
        target = target.parent_path() / fs::read_symlink(target);
    return target;
}

/// An empty file in the same folder as `target`, and so on the same disk.
struct TemporaryFile {
    explicit TemporaryFile(const Path& target)
        : path(target.parent_path() / (".voxlab-" + random_suffix())),
          leftover([this] { put_bytes(path, ""); },
                   [this] {
                       std::error_code gone;
                       fs::remove(path, gone);
                   }) {}

    Path path;
    Leftover leftover;
};

}  // namespace

std::string extension_of(const Path& path) {
    return lower_case(path.extension().string());
}

std::ifstream open_file(const Path& path) {
    std::error_code problem;
    const fs::file_status status = fs::status(path, problem);
    if (status.type() == fs::file_type::not_found) fail("no such file");
    if (problem) fail("cannot be read ({})", problem.message());
    if (!fs::is_regular_file(status)) {
        fail("is a {}, not a file", fs::is_directory(status) ? "folder" : "device or pipe");
    }
    std::ifstream file(path, std::ios::binary);
    if (!file) fail("cannot be read ({})", std::strerror(errno));
    files_read().add(path);
    return file;
}

std::string read_bytes(const Path& path, std::size_t most) {
    std::ifstream file = concerning(path.string(), [&] { return open_file(path); });
    std::string bytes(std::min<std::uintmax_t>(fs::file_size(path), most), '\0');
    bytes.resize(file.read(bytes.data(), std::ssize(bytes)).gcount());
    return bytes;
}

std::string read_text(const Path& path) {
    constexpr std::size_t limit = 16 << 20;
    const std::string text = read_bytes(path, limit + 1);
    if (text.size() > limit) fail("{}: is over 16 MB, the limit for a text file", path.string());
    if (text.find('\0') != std::string::npos)
        fail("{}: is not UTF-8 text; save it as UTF-8", path.string());
    return without_byte_order_mark(text);
}

char line_end_of(std::string_view text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first == std::string_view::npos) return '\n';
    const std::size_t after = text.find_first_not_of('\r', first);
    return after < text.size() && text[after] == '\n' ? '\n' : '\r';
}

std::vector<std::string> lines_of(const std::string& text) {
    std::vector<std::string> lines;
    std::istringstream stream(text);
    const char end = line_end_of(text);
    for (std::string line; std::getline(stream, line, end);) {
        if (line.ends_with('\r')) line.pop_back();
        lines.push_back(line);
    }
    return lines;
}

void write_file(const Path& path, std::string_view bytes) {
    writing(path, [&] {
        const Path target = file_to_replace(path);
        if (fs::is_other(target)) return put_bytes(target, bytes);  // a pipe or a device

        const TemporaryFile temporary(target);
        const bool replaces = fs::exists(target);
        if (replaces) {
            copy_owner(target, temporary.path);
            std::error_code not_on_this_disk;
            fs::permissions(temporary.path, fs::status(target).permissions(), not_on_this_disk);
        }
        put_bytes(temporary.path, bytes, std::ios::in);  // `in`: do not make it anew after a signal
        if (!replaces || fs::hard_link_count(target) == 1)
            return fs::rename(temporary.path, target);

        // A rename would part the file from its other names. The disk has just been shown to have
        // room, and a signal has to wait while a Leftover is made.
        const auto in_place = [&] {
            fs::remove(temporary.path);
            put_bytes(target, bytes);
        };
        const Leftover uninterrupted(in_place, [] {});
    });
}

void check_output(const Path& path) {
    if (files_read().include(path))
        throw UsageError(path.string() + ": is among the files that are read; name a new file");
    writing(path, [&] {
        if (const Path target = file_to_replace(path); !fs::is_other(target))
            const TemporaryFile trial(target);
    });
}

bool is_within(const Path& path, const Path& folder) {
    const auto real = [](const Path& any) { return fs::weakly_canonical(fs::absolute(any)); };
    const Path way = real(path).lexically_relative(real(folder));
    return !way.empty() && *way.begin() != "..";
}

Path unused_path(const std::string& stem, const std::string& extension) {
    for (int number = 1;; ++number) {
        Path path = fmt::format("{}_{:03}{}", stem, number, extension);
        if (!fs::exists(fs::symlink_status(path))) return path;
    }
}

std::vector<Path> files_in(const Path& folder) {
    std::vector<Path> paths(fs::directory_iterator(folder), fs::directory_iterator{});
    std::ranges::sort(paths);
    return paths;
}

TemporaryFolder::TemporaryFolder(const Path& parent)
    : path_(parent / ("voxlab-" + random_suffix())),
      leftover_(
          [this] {
              writing(path_.parent_path(), [this] { fs::create_directory(path_); });
              std::error_code not_on_this_disk;
              fs::permissions(path_, fs::perms::owner_all, not_on_this_disk);
          },
          [this] {
              // A program that is being ended may yet add a file.
              std::error_code problem;
              for (int tries = 0; tries < 20 && fs::exists(path_, problem); ++tries)
                  fs::remove_all(path_, problem);
          }) {}

}  // namespace voxlab

// Reading and writing whole files, with errors that a user can act on.
#pragma once

#include <filesystem>
#include <iosfwd>
#include <string>
#include <string_view>
#include <vector>

#include "base/leftovers.hpp"

namespace voxlab {

using Path = std::filesystem::path;

/// In lower case, with its dot: ".png".
std::string extension_of(const Path& path);

/// Opens a file for reading bytes. The error does not name the file: see `concerning`.
std::ifstream open_file(const Path& path);

/// A file's bytes, or its first `most`.
std::string read_bytes(const Path& path, std::size_t most = SIZE_MAX);

/// A UTF-8 text file of at most 16 MB, without its byte-order mark.
std::string read_text(const Path& path);

/// The last letter of the first line's end: '\r' for a text saved as old Macs did, or else '\n'.
char line_end_of(std::string_view text);

/// The lines of `text`, blank ones included, without their line ends.
std::vector<std::string> lines_of(const std::string& text);

/// Writes through a temporary file, so that a failure leaves any earlier file as it was. That file
/// keeps its owner, its permissions and its links. One that is read-only is refused.
void write_file(const Path& path, std::string_view bytes);

/// Throws unless write_file() can write `path`, and this program has read nothing from it. Call it
/// on each output before the work starts, and again once the inputs have been read.
void check_output(const Path& path);

/// Whether `path` is `folder` or lies in it, by whatever links either is reached.
bool is_within(const Path& path, const Path& folder);

/// The first of STEM_001.EXTENSION, STEM_002.EXTENSION, ... that does not exist yet.
Path unused_path(const std::string& stem, const std::string& extension);

/// What `folder` holds, in order of name.
std::vector<Path> files_in(const Path& folder);

/// A new empty folder that only this user can open, removed with all that is in it when this object
/// goes or a signal ends the program.
class TemporaryFolder {
public:
    TemporaryFolder() : TemporaryFolder(std::filesystem::temp_directory_path()) {}
    explicit TemporaryFolder(const Path& parent);

    const Path& path() const { return path_; }
    Path operator/(const Path& name) const { return path_ / name; }

private:
    Path path_;
    Leftover leftover_;
};

}  // namespace voxlab

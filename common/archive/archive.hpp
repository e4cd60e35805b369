// Zip files and their kin, in memory only.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>

namespace voxlab {

/// From a path with forward slashes to the file's bytes.
using FileTree = std::map<std::string, std::string>;

/// Files that start with #! are marked as programs.
std::string zipped(const FileTree& files);

/// "work" of "work.tar.gz"; nothing if the ending is none that for_each_in_archive() reads.
std::optional<std::string> archive_stem(const std::string& name);

/// Takes zip, tar (compressed or not), 7z and rar.
/// Calls `visit(path, read)` for each entry. `read(most)` gives its bytes, or throws if it has
/// more. Links are passed over, and a folder's path ends in a slash.
using ReadEntry = std::function<std::string(std::size_t most)>;
void for_each_in_archive(const std::string& bytes,
                         const std::function<void(const std::string&, const ReadEntry&)>& visit);

}  // namespace voxlab

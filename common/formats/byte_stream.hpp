// A file's bytes from some offset on, unzipped on the way if need be.
#pragma once

#include <cstdint>
#include <fstream>
#include <memory>
#include <vector>

#include "base/files.hpp"

struct z_stream_s;  // NOLINT(readability-identifier-naming): zlib's

namespace voxlab {

class ByteStream {
public:
    /// `zipped` data is in gzip or zlib form.
    ByteStream(const Path& path, std::uint64_t start, bool zipped);
    ~ByteStream();

    /// Returns how many bytes there were: fewer than `count` only at the end.
    std::size_t read(char* bytes, std::size_t count);
    std::uint64_t skip(std::uint64_t count);

    /// Unzips to the end of the data, where its checksum is. Throws if that is wrong or missing.
    void verify();

private:
    std::ifstream file_;
    std::uint64_t file_size_;
    std::unique_ptr<z_stream_s> zip_;
    std::vector<char> zipped_bytes_;
    bool at_checksum_ = false;
};

/// The bytes of a gzip file that holds `bytes`.
std::string gzipped(const std::string& bytes);

enum class ZipForm { bare, wrapped };  ///< Deflate alone, or within gzip's or zlib's wrapping.

/// The bytes that `zipped` stands for. Throws if they are damaged or cut short.
std::string inflated(std::string_view zipped, ZipForm form);

/// Whether a file starts as gzip files do.
bool is_gzip(const Path& path);

/// The first `count` bytes of a file, or as many as it has, after unzipping a gzip file.
std::string first_bytes(const Path& path, std::size_t count);

}  // namespace voxlab

#include "formats/byte_stream.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "base/error.hpp"

namespace voxlab {
namespace {

constexpr std::size_t chunk_size = 1 << 18;
constexpr unsigned char gzip_magic = 0x1f;

}  // namespace

ByteStream::ByteStream(const Path& path, std::uint64_t start, bool zipped)
    : file_(open_file(path)), file_size_(std::filesystem::file_size(path)) {
    file_.seekg(static_cast<std::streamoff>(std::min(start, file_size_)));
    if (!zipped) return;
    zip_ = std::make_unique<z_stream>();
    zipped_bytes_.resize(chunk_size);
    constexpr int gzip_or_zlib = MAX_WBITS + 32;
    if (inflateInit2(zip_.get(), gzip_or_zlib) != Z_OK) throw std::bad_alloc();
}

ByteStream::~ByteStream() {
    if (zip_) inflateEnd(zip_.get());
}

std::size_t ByteStream::read(char* bytes, std::size_t count) {
    if (!zip_) return file_.read(bytes, static_cast<std::streamsize>(count)).gcount();

    std::size_t done = 0;
    while (done < count) {
        if (zip_->avail_in == 0) {
            zip_->next_in = reinterpret_cast<Bytef*>(zipped_bytes_.data());
            zip_->avail_in = file_.read(zipped_bytes_.data(), chunk_size).gcount();
        }
        if (at_checksum_) {
            // One gzip file may follow another, as parallel compressors write them.
            if (zip_->avail_in == 0 || *zip_->next_in != gzip_magic) break;
            inflateReset(zip_.get());
        }
        const std::size_t wanted = std::min(count - done, chunk_size);
        zip_->next_out = reinterpret_cast<Bytef*>(bytes + done);
        zip_->avail_out = wanted;
        const int result = inflate(zip_.get(), Z_NO_FLUSH);
        done += wanted - zip_->avail_out;
        at_checksum_ = result == Z_STREAM_END;
        if (result == Z_BUF_ERROR) break;  // The file has run out.
        if (result != Z_OK && !at_checksum_) {
            fail("its compressed data is damaged ({})", zip_->msg ? zip_->msg : zError(result));
        }
    }
    return done;
}

std::uint64_t ByteStream::skip(std::uint64_t count) {
    if (!zip_) {
        count = std::min<std::uint64_t>(count, file_size_ - file_.tellg());
        file_.seekg(static_cast<std::streamoff>(count), std::ios::cur);
        return count;
    }
    std::vector<char> ignored(chunk_size);
    std::uint64_t done = 0;
    while (const std::size_t more = read(ignored.data(), std::min(count - done, chunk_size))) {
        done += more;
    }
    return done;
}

void ByteStream::verify() {
    if (!zip_) return;
    skip(UINT64_MAX);
    if (!at_checksum_) fail("its compressed data is cut short");
}

std::string gzipped(const std::string& bytes) {
    z_stream zip{};
    constexpr int gzip_form = MAX_WBITS + 16;
    if (deflateInit2(&zip, 3, Z_DEFLATED, gzip_form, 8, Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc();
    std::string output, piece(chunk_size, '\0');
    for (int result = Z_OK; result != Z_STREAM_END;) {
        const std::size_t left = bytes.size() - zip.total_in;
        zip.next_in = reinterpret_cast<const Bytef*>(bytes.data() + zip.total_in);
        zip.avail_in = std::min(left, chunk_size);
        zip.next_out = reinterpret_cast<Bytef*>(piece.data());
        zip.avail_out = chunk_size;
        result = deflate(&zip, left <= chunk_size ? Z_FINISH : Z_NO_FLUSH);
        output.append(piece, 0, chunk_size - zip.avail_out);
    }
    deflateEnd(&zip);
    return output;
}

std::string inflated(std::string_view zipped, ZipForm form) {
    z_stream zip{};
    if (inflateInit2(&zip, form == ZipForm::bare ? -MAX_WBITS : MAX_WBITS + 32) != Z_OK)
        throw std::bad_alloc();
    const std::unique_ptr<z_stream, int (*)(z_stream*)> owner(&zip, inflateEnd);
    std::string output, piece(1 << 15, '\0');
    for (int result = Z_OK; result != Z_STREAM_END;) {
        zip.next_in = reinterpret_cast<const Bytef*>(zipped.data() + zip.total_in);
        zip.avail_in = std::min<std::size_t>(zipped.size() - zip.total_in, chunk_size);
        zip.next_out = reinterpret_cast<Bytef*>(piece.data());
        zip.avail_out = piece.size();
        result = inflate(&zip, Z_NO_FLUSH);
        if (result != Z_OK && result != Z_STREAM_END)
            fail("its compressed data is {}", result == Z_BUF_ERROR ? "cut short" : "damaged");
        output.append(piece, 0, piece.size() - zip.avail_out);
    }
    return output;
}

bool is_gzip(const Path& path) {
    std::ifstream file = open_file(path);
    return file.get() == gzip_magic && file.get() == 0x8b && file.get() == Z_DEFLATED;
}

std::string first_bytes(const Path& path, std::size_t count) {
    std::string bytes(count, '\0');
    bytes.resize(ByteStream(path, 0, is_gzip(path)).read(bytes.data(), count));
    return bytes;
}

}  // namespace voxlab

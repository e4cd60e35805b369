#include "archive/archive.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <array>
#include <clocale>
#include <ctime>
#include <memory>

#include "base/text.hpp"

namespace voxlab {
namespace {

using Archive = std::unique_ptr<archive, int (*)(archive*)>;

/// libarchive turns names into the thread's locale, and in the plain one "Zoë" has no spelling.
class Utf8Names {
#ifndef _WIN32
public:
    Utf8Names() : utf8_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)), before_(uselocale(utf8_)) {}
    ~Utf8Names() {
        uselocale(before_);
        if (utf8_ != nullptr) freelocale(utf8_);
    }

private:
    locale_t utf8_;
    locale_t before_;
#endif
};

[[noreturn]] void fail_with(const Archive& zip) {
    const char* cause = archive_error_string(zip.get());
    fail("is not a sound archive ({})", cause == nullptr ? "it is cut short" : cause);
}

}  // namespace

std::string zipped(const FileTree& files) {
    const Utf8Names names;
    std::string bytes;
    const auto append = [](archive*, void* to, const void* data, std::size_t length) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(data), length);
        return static_cast<la_ssize_t>(length);
    };
    const Archive zip(archive_write_new(), archive_write_free);
    archive_write_set_format_zip(zip.get());
    archive_write_set_bytes_in_last_block(zip.get(), 1);
    archive_write_open(zip.get(), &bytes, nullptr, append, nullptr);
    for (const auto& [path, content] : files) {
        const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(archive_entry_new(),
                                                                             archive_entry_free);
        archive_entry_set_pathname(entry.get(), path.c_str());
        archive_entry_set_size(entry.get(), std::ssize(content));
        archive_entry_set_mode(entry.get(), AE_IFREG | (content.starts_with("#!") ? 0755U : 0644U));
        archive_entry_set_mtime(entry.get(), std::time(nullptr), 0);
        if (archive_write_header(zip.get(), entry.get()) < ARCHIVE_WARN) fail_with(zip);
        archive_write_data(zip.get(), content.data(), content.size());
    }
    if (archive_write_close(zip.get()) != ARCHIVE_OK) fail_with(zip);
    return bytes;
}

std::optional<std::string> archive_stem(const std::string& name) {
    for (const std::string& ending :
         split(".zip .tar .tar.gz .tgz .tar.bz2 .tbz2 .tar.xz .txz .tar.zst .7z .rar")) {
        if (lower_case(name).ends_with(ending)) return name.substr(0, name.size() - ending.size());
    }
    return std::nullopt;
}

void for_each_in_archive(const std::string& bytes,
                         const std::function<void(const std::string&, const ReadEntry&)>& visit) {
    const Utf8Names names;
    const Archive zip(archive_read_new(), archive_read_free);
    for (const auto support : {archive_read_support_format_zip, archive_read_support_format_tar,
                               archive_read_support_format_7zip, archive_read_support_format_rar,
                               archive_read_support_format_rar5, archive_read_support_filter_gzip,
                               archive_read_support_filter_bzip2, archive_read_support_filter_xz,
                               archive_read_support_filter_zstd})
        support(zip.get());
    if (archive_read_open_memory(zip.get(), bytes.data(), bytes.size()) != ARCHIVE_OK)
        fail_with(zip);

    const ReadEntry read = [&](std::size_t most) {
        std::string content;
        std::array<char, 1 << 16> piece{};
        while (const la_ssize_t length = archive_read_data(zip.get(), piece.data(), piece.size())) {
            if (length < 0) fail_with(zip);
            content.append(piece.data(), length);
            if (content.size() > most) fail("is larger than the limit of {} MB", most >> 20U);
        }
        return content;
    };
    archive_entry* entry = nullptr;
    for (int status = 0; (status = archive_read_next_header(zip.get(), &entry)) != ARCHIVE_EOF;) {
        if (status < ARCHIVE_WARN) fail_with(zip);
        const char* name = archive_entry_pathname(entry);
        const auto type = archive_entry_filetype(entry);
        if (type != AE_IFREG && type != AE_IFDIR) continue;
        if (archive_entry_hardlink(entry) != nullptr) continue;
        if (name == nullptr) fail("holds a name that is not the UTF-8 that it claims to be");
        std::string path = name;
        std::ranges::replace(path, '\\', '/');
        visit(type == AE_IFDIR && !path.ends_with('/') ? path + "/" : path, read);
    }
}

}  // namespace voxlab

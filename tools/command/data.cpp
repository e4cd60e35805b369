// voxlab data list, and voxlab data get
#include <curl/curl.h>

#include <array>
#include <cstdio>
#include <fstream>

#include "base/platform.hpp"
#include "base/stopwatch.hpp"
#include "base/text.hpp"
#include "commands.hpp"
#include "scene_file/catalogue.hpp"

namespace voxlab {
namespace {

int show_progress(void* since, curl_off_t total, curl_off_t done, curl_off_t /*unused*/,
                  curl_off_t /*unused*/) {
    Stopwatch& stopwatch = *static_cast<Stopwatch*>(since);
    if (stopwatch.milliseconds() < 500 || done == 0) return 0;
    stopwatch = {};
    fmt::print("\r{:.1f} MB{}", done / 1e6,
               total > 0 ? fmt::format(" of {:.1f}", total / 1e6) : "");
    std::fflush(stdout);
    return 0;
}

void download(const std::string& url, const Path& to) {
    std::ofstream file(to, std::ios::binary);
    const curl_write_callback save = [](char* bytes, std::size_t, std::size_t count, void* stream) {
        return static_cast<std::ofstream*>(stream)->write(bytes,
                                                          static_cast<std::streamsize>(count))
                   ? count
                   : 0;
    };
    Stopwatch since_progress;
    const std::unique_ptr<CURL, decltype(&curl_easy_cleanup)> curl(curl_easy_init(),
                                                                   curl_easy_cleanup);
    std::array<char, CURL_ERROR_SIZE> cause{};
    curl_easy_setopt(curl.get(), CURLOPT_URL, url.c_str());
    curl_easy_setopt(curl.get(), CURLOPT_WRITEFUNCTION, save);
    curl_easy_setopt(curl.get(), CURLOPT_WRITEDATA, &file);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFOFUNCTION, show_progress);
    curl_easy_setopt(curl.get(), CURLOPT_XFERINFODATA, &since_progress);
    curl_easy_setopt(curl.get(), CURLOPT_ERRORBUFFER, cause.data());
    curl_easy_setopt(curl.get(), CURLOPT_ACCEPT_ENCODING, "");  // any that it can unpack
    const std::pair<CURLoption, long> numbers[] = {
        {CURLOPT_NOPROGRESS, 0},     {CURLOPT_FOLLOWLOCATION, 1},  {CURLOPT_MAXREDIRS, 10},
        {CURLOPT_FAILONERROR, 1},    {CURLOPT_CONNECTTIMEOUT, 15}, {CURLOPT_LOW_SPEED_LIMIT, 100},
        {CURLOPT_LOW_SPEED_TIME, 30}};
    for (const auto& [option, number] : numbers) curl_easy_setopt(curl.get(), option, number);
    const CURLcode result = curl_easy_perform(curl.get());
    file.close();
    if (!file) fail("{}: cannot be written; is the disk full?", to.string());
    if (result != CURLE_OK)
        fail("cannot be fetched from {} ({}); are you online?", url,
             cause[0] != 0 ? cause.data() : curl_easy_strerror(result));
}

std::string output_of(const std::vector<std::string>& command, const std::string& purpose) {
    const ProgramResult result = run_program(command);
    if (result.status != 0) fail("{} failed ({})", purpose, join(split(result.errors, "\n"), "; "));
    return result.output;
}

/// A package is only downloaded and unpacked, which needs no root.
void take_from_package(const CatalogueEntry& entry, const Path& to) {
    const TemporaryFolder folder;
    output_of({"env", "-C", folder.path(), "apt-get", "download", "--", entry.package},
              fmt::format("this needs Debian or Ubuntu, a network, and perhaps `sudo apt-get "
                          "update`: fetching the package {}",
                          entry.package));
    output_of({"dpkg-deb", "--extract", files_in(folder.path()).at(0), folder / "files"},
              "unpacking the package");
    const Path file = folder / "files" / entry.inside.front();
    write_file(to, entry.inside.size() == 1
                       ? read_bytes(file)
                       : output_of({"tar", "-xOf", file, "--", entry.inside.back()},
                                   "unpacking the scan"));
}

bool is_intact(const Path& file, const CatalogueEntry& entry) {
    return std::filesystem::exists(file) &&
           output_of({"sha512sum", "--zero", "--", file}, "checking it")
               .starts_with(entry.sha512 + " ");
}

}  // namespace

void print_catalogue() {
    for (const CatalogueEntry& entry : read_catalogue()) {
        fmt::print("{:16}{}{}\n", entry.name, entry.description,
                   std::filesystem::exists(entry.file()) ? " (downloaded)" : "");
    }
    fmt::print("\nFetch one with `{} data get NAME`, and then use its name as INPUT.\n",
               voxlab_command());
}

void fetch_data_set(const std::string& name) {
    const std::optional<CatalogueEntry> entry = find_in_catalogue(name);
    if (!entry) fail("{}: no such data set; `voxlab data list` shows them all", name);
    fmt::print("{}\nCredit: {}\nTerms: {}\n", entry->description, entry->credit, entry->terms);
    if (!is_intact(entry->file(), *entry)) {
        fmt::print("Fetching {}\n",
                   entry->url.empty() ? "the package " + entry->package : entry->url);
        std::fflush(stdout);
        // It gets its real name only once it is whole and right.
        std::filesystem::create_directories(entry->file().parent_path());
        const TemporaryFolder partial(entry->file().parent_path());
        concerning(entry->name, [&] {
            entry->url.empty() ? take_from_package(*entry, partial / "file")
                               : download(entry->url, partial / "file");
            if (!is_intact(partial / "file", *entry))
                fail("what arrived has the wrong checksum, so it was not kept");
        });
        std::filesystem::rename(partial / "file", entry->file());
    }
    fmt::print("\rReady in {}\nTry: {} run 21 {}\n", entry->file().string(), voxlab_command(),
               entry->name);
}

}  // namespace voxlab

// `voxlab data` against a server on this machine, and `voxlab convert` and `info`.
#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

#include <thread>

#include "base/platform.hpp"
#include "scene_file/catalogue.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/json.hpp"
#include "support/volume_files.hpp"
#include "support/volumes.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

// The SHA-512 of "abc", from FIPS 180.
constexpr const char* checksum =
    "ddaf35a193617abacc417349ae20413112e6fa4e89a97ea20a9eeee64b55d39a"
    "2192992a274fc1a836ba3c23a3feebbd454d4423643ce80e2a9ac94fa54ca49f";

/// Answers one request on the loopback interface, and then is gone.
class Server {
public:
    explicit Server(const std::string& answer) {
        sockaddr_in address{.sin_family = AF_INET, .sin_addr = {htonl(INADDR_LOOPBACK)}};
        socklen_t size = sizeof address;
        REQUIRE(bind(socket_, reinterpret_cast<sockaddr*>(&address), size) == 0);
        listen(socket_, 1);
        getsockname(socket_, reinterpret_cast<sockaddr*>(&address), &size);
        url = fmt::format("http://127.0.0.1:{}/tiny.raw", ntohs(address.sin_port));
        thread_ = std::thread([this, answer] {
            const int client = accept(socket_, nullptr, nullptr);
            char request[4096];
            if (recv(client, request, sizeof request, 0) > 0)
                send(client, answer.data(), answer.size(), MSG_NOSIGNAL);
            close(client);
        });
    }
    ~Server() {
        shutdown(socket_, SHUT_RDWR);
        thread_.join();
        close(socket_);
    }

    std::string url;

private:
    int socket_ = socket(AF_INET, SOCK_STREAM, 0);
    std::thread thread_;
};

/// A cache, and a catalogue whose only entry is `tiny`.
struct Home : TemporaryFolder {
    void list(const std::string& url) const {
        const Json entry{{"description", "Three voxels"},
                         {"credit", "Nobody"},
                         {"terms", "None"},
                         {"url", url},
                         {"sha512", checksum},
                         {"raw", "3x1x1,uint8"}};
        write_file(*this / "catalogue.json", Json{{"tiny", entry}}.dump());
    }
    ProgramResult voxlab(std::vector<std::string> words) const {
        words.insert(words.begin(), {"env", "no_proxy=*", "XDG_CACHE_HOME=" + path().string(),
                                     "VOXLAB_CATALOGUE=" + (*this / "catalogue.json").string(),
                                     program_path().parent_path() / "voxlab"});
        return run_program(words);
    }
};

}  // namespace

TEST_CASE("voxlab data get: a download is checked, kept, and then known by its name") {
    const Home home;
    {
        const Server server("HTTP/1.0 200 OK\r\nContent-Length: 3\r\n\r\nabc");
        home.list(server.url);
        CHECK(home.voxlab({"info", "tiny"}).errors == containing("data get tiny"));
        REQUIRE(home.voxlab({"data", "get", "tiny"}).status == 0);
    }
    CHECK(home.voxlab({"data", "get", "Tiny"}).status == 0);  // The server is not asked again.
    CHECK(home.voxlab({"data", "list"}).output == containing("Three voxels (downloaded)"));
    CHECK(parse_json(home.voxlab({"info", "tiny", "--json"}).output)["max"] == 99);

    write_file(home / "voxlab/tiny/tiny.raw", "abd");
    CHECK(home.voxlab({"data", "get", "tiny"}).errors == containing("are you online?"));
}

TEST_CASE("voxlab data get: what is wrong, cut short or missing leaves nothing behind") {
    const std::pair<const char*, const char*> answers[] = {
        {"HTTP/1.0 200 OK\r\n\r\nabd", "wrong checksum"},
        {"HTTP/1.0 200 OK\r\nContent-Length: 3\r\n\r\nab", "cannot be fetched"},
        {"HTTP/1.0 404 Not Found\r\n\r\nabc", "404"}};
    for (const auto& [answer, cause] : answers) {
        const Home home;
        const Server server(answer);
        home.list(server.url);
        const ProgramResult result = home.voxlab({"data", "get", "tiny"});
        CHECK(result.status == 1);
        CHECK(result.errors == containing(cause));
        CHECK(fs::is_empty(home / "voxlab/tiny"));
    }
}

TEST_CASE("the catalogue: every entry has a checksum and a scene that can be applied") {
    for (const CatalogueEntry& entry : read_catalogue()) {
        INFO(entry.name);
        CHECK(entry.sha512.size() == 128);
        Scene scene = scene_of(lopsided_volume());
        const Json keys = parse_json(entry.scene);
        for (const auto& key : keys.items())
            CHECK_NOTHROW(apply_json(scene_settings(scene, {}), key.key(), key.value()));
    }
}

TEST_CASE("voxlab convert: values and placement come through a chain of formats") {
    const Home home;
    const Volume volume = lopsided_volume();
    write_file(home / "a.nrrd", nrrd_bytes(volume));
    REQUIRE(home.voxlab({"convert", home / "a.nrrd", home / "b.MHA"}).status == 0);
    REQUIRE(home.voxlab({"convert", home / "b.MHA", home / "c.vtk"}).status == 0);
    const Volume last = read_volume(home / "c.vtk");
    CHECK(values_of(last) == values_of(volume));
    CHECK(last.grid() == volume.grid());
    CHECK(home.voxlab({"convert", home / "a.nrrd", home / "d.jpg"}).status == 2);
}

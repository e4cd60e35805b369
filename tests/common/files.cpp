// Replacing a file changes its bytes and nothing else.
#include "base/files.hpp"

#include "support/catch.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

TEST_CASE("files: one that is replaced keeps its permissions, and a read-only one is refused") {
    const TemporaryFolder folder;
    CHECK(fs::status(folder.path()).permissions() == fs::perms::owner_all);
    write_file(folder / "a", "old");
    constexpr fs::perms only_mine = fs::perms::owner_read | fs::perms::owner_write;
    fs::permissions(folder / "a", only_mine);
    write_file(folder / "a", "new");
    CHECK(fs::status(folder / "a").permissions() == only_mine);

    fs::permissions(folder / "a", fs::perms::owner_read);
    CHECK(error_of([&] { write_file(folder / "a", "newer"); }) == containing("a: is read-only"));
    CHECK(read_bytes(folder / "a") == "new");
    CHECK(files_in(folder.path()).size() == 1);
}

TEST_CASE("files: writing to a link writes to what it leads to") {
    const TemporaryFolder folder;
    fs::create_directory(folder / "sub");
    fs::create_symlink("sub/real", folder / "link");  // It leads nowhere yet.
    for (const char* text : {"first", "second"}) {
        write_file(folder / "link", text);
        CHECK(fs::is_symlink(folder / "link"));
        CHECK(read_bytes(folder / "sub/real") == text);
    }
    fs::create_hard_link(folder / "sub/real", folder / "twin");
    write_file(folder / "twin", "3rd");
    CHECK(read_bytes(folder / "sub/real") == "3rd");

    fs::create_symlink("circle", folder / "circle");
    CHECK(error_of([&] { write_file(folder / "circle", ""); }) == containing("cannot be written"));
}

TEST_CASE("files: one that has been read is no output, by any of its names") {
    const TemporaryFolder folder;
    write_file(folder / "scan", "voxels");
    write_file(folder / "other", "VOXELS");
    fs::create_symlink("scan", folder / "link");
    fs::create_hard_link(folder / "scan", folder / "twin");
    read_bytes(folder / "scan");
    for (const char* name : {"scan", "./scan", "link", "twin"})
        CHECK(error_of([&] { check_output(folder / name); }) == containing("files that are read"));
    check_output(folder / "other");
    check_output(folder / "new");
    CHECK(error_of([&] { check_output(folder / "no/new"); }) == containing("cannot be written"));
    CHECK(files_in(folder.path()).size() == 4);
}

// No command loses or exposes anything, however it is called and however it ends.
#include <csignal>

#include "image/image_file.hpp"
#include "support/lessons.hpp"
#include "support/screen.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

TEST_CASE("outputs: no command writes to a file that its input leads to") {
    const TemporaryFolder folder;
    write_file(folder / "real.nrrd", nrrd_bytes(lopsided_volume()));
    write_file(folder / "scene.json", R"({"volume": "real.nrrd"})");
    write_file(folder / "voxels.dat", "12345678");
    write_file(folder / "head.nhdr",
               "NRRD0004\ntype: uchar\ndimension: 3\nsizes: 2 2 2\nencoding: raw\ndata file: "
               "voxels.dat\n");
    fs::create_directory(folder / "stack");
    for (const int z : {1, 2, 3})
        save_image(Image({4, 4}, glm::vec3(z / 3.0f)), folder / fmt::format("stack/s_00{}.png", z));

    const std::pair<Arguments, const char*> cases[] = {
        {voxlab_command({"convert", folder / "scene.json", folder / "real.nrrd"}), "real.nrrd"},
        {voxlab_command({"convert", folder / "head.nhdr", folder / "voxels.dat"}), "voxels.dat"},
        {voxlab_command({"render", folder / "stack", "-o", folder / "stack/s.png", "--orbit", "4"}),
         "stack/s_001.png"},
        {voxlab_command({"view", folder / "stack", "--screenshot", folder / "stack/s_002.png"}),
         "stack/s_002.png"},
        {lesson_command("05", {folder / "stack", "--screenshot", folder / "stack/s_003.png"}),
         "stack/s_003.png"}};
    for (const auto& [command, victim] : cases) {
        const std::string before = read_bytes(folder / victim);
        const ProgramResult result = run_program(command);
        CHECK(result.status == 2);
        CHECK(result.errors ==
              containing(std::string(victim) + ": is among the files that are read"));
        CHECK(read_bytes(folder / victim) == before);
    }
    CHECK(files_in(folder / "stack").size() == 3);
}

TEST_CASE("outputs: one that cannot be written is found out before the input is opened") {
    for (const Arguments& command :
         {voxlab_command({"render", "none.nrrd", "-o", "/no/such/a.png"}),
          voxlab_command({"convert", "none.nrrd", "/no/such/a.mha"}),
          lesson_command("05", {"none.nrrd", "--screenshot", "/no/such/a.png"})})
        CHECK(run_program(command).errors == containing("/no/such/a."));
}

TEST_CASE("outputs: a full disk under standard output is a failure") {
    Arguments command = voxlab_command({"info", "orientation", "--json"});
    command.insert(command.begin(), {"sh", "-c", R"(exec "$@" >/dev/full)", "sh"});
    const ProgramResult result = run_program(command);
    CHECK(result.status == 1);
    CHECK(result.errors == containing("standard output: cannot be written"));
}

TEST_CASE("outputs: long work shows its progress, and a signal leaves only whole files") {
    const TemporaryFolder folder;
    Process process(voxlab_command({"render", "orientation", "--renderer", "reference", "--size",
                                    "40x30", "--orbit", "100000", "-o", folder / "turn.png"}));
    CHECK(eventually([&] { return process.errors_so_far() == containing(" of 100000)"); }));
    process.stop();
    CHECK(process.wait().status == 128 + SIGTERM);
    for (const Path& file : files_in(folder.path())) {
        REQUIRE(file.filename().string().starts_with("turn_"));
        REQUIRE(load_png(file).size() == glm::ivec2(40, 30));
    }
}

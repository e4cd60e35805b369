// Grading into a folder that holds grades, on a machine that is busy, and until it is stopped.
#include <csignal>

#include "base/text.hpp"
#include "checker/idle_watch.hpp"
#include "class_files.hpp"
#include "grading/csv.hpp"
#include "support/screen.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

struct Grades : TemporaryFolder {
    ProgramResult add(const FileTree& submissions) const {
        const TemporaryFolder folder;
        write_tree(folder.path(), submissions);
        return run_voxlab({"grade", "6", folder.path(), "-o", path(), "--no-sandbox"});
    }
    std::string table() const { return read_bytes(*this / "grades.csv"); }
};

/// The starters, with task 4 solved: 3 points.
FileTree three_points() {
    FileTree files = starter_sources(find_lab("06"));
    files["4_merge.cpp"] = solved().at("4_merge.cpp");
    files["investigation.md"] = "Mine";
    return files;
}

}  // namespace

TEST_CASE("regrading: rows, columns, marks and notes that a person made all stay") {
    const Grades grades;
    REQUIRE(grades.add(under("ada/", three_points()) + under("007/", three_points())).status == 0);
    CHECK(grades.table() ==
          "student,score,max_score,cylinder,trilinear,sobel,merge,tricubic,id,late,status\n"
          "007,3,20,0,0,0,3,0,,,ok\nada,3,20,0,0,0,3,0,,,ok\n");

    // As a German spreadsheet saves it, sorted, with a title, a new column and a mark set by hand.
    write_file(grades / "grades.csv",
               "\xEF\xBB\xBFLab "
               "6;\r\nEssay;Student;score;max_score;cylinder;trilinear;sobel;merge;tricubic;id;"
               "late;status\r\n"
               "\"good; "
               "\"\"very\"\"\";ada;3,00;20;0;2,5;0;3;0;;;ok\r\n=1+1;7;3;20;0;0;0;3;0;;;ok\r\n;"
               "guest;20\r\n");
    const Path essay = grades / "students/ada/investigation/investigation.md";
    write_file(essay, "Mine. 4 of 5.");
    REQUIRE(
        grades.add(under("ada/", three_points()) + under("007/", solved()) + under("bo/", solved()))
            .status == 0);
    CHECK(grades.table() ==
          "\xEF\xBB\xBFLab "
          "6;;;;;;;;;;;\nEssay;Student;score;max_score;cylinder;trilinear;sobel;merge;tricubic;id;"
          "late;status\n"
          "\"good; "
          "\"\"very\"\"\";ada;\"5,5\";20;0;\"2,5\";0;3;0;;;ok\n=1+1;7;20;20;4;4;4;3;5;;;ok\n;guest;"
          "20;;;;;;;;;\n;bo;20;20;4;4;4;3;5;;;ok\n");
    CHECK(read_text(essay) == "Mine. 4 of 5.");

    // New work meets both edits. They stay, and a person is told.
    FileTree better = solved();
    better["investigation.md"] = "Mine, longer";
    const std::string output = grades.add(under("ada/", better)).output;
    CHECK(output == containing("18,5/20  ada"));
    CHECK(output == containing("trilinear was set by hand, and would now be 4"));
    CHECK(read_text(essay) == "Mine. 4 of 5.");
    CHECK(read_text(essay.parent_path() / "investigation.new.md") == "Mine, longer");
    CHECK(read_text(grades / "junit.xml") == containing(R"(<testsuite name="bo")"));
}

TEST_CASE("regrading: a table that cannot be added to is left alone") {
    const std::pair<std::string, std::string> cases[] = {
        {"student,score\nZo\xeb,3\n", "save it as \"CSV UTF-8\""},
        {"name,points\nada,3\n", "no column `student`"},
        {"student,score,max_score,bricks\nada,3,20,3\n", "another lab"},
        {"student,note\nada,\"open\n", "never closed"}};
    for (const auto& [table, cause] : cases) {
        const Grades grades;
        write_file(grades / "grades.csv", table);
        CHECK(grades.add(under("ada/", solved())).errors == containing(cause));
        CHECK(grades.table() == table);
        CHECK(files_in(grades.path()).size() == 1);
    }
}

TEST_CASE("regrading: work and grades of version 1 go on") {
    const Path stored = course_folder() / "tests/labs/version_1";
    const Grades grades;
    fs::copy(stored / "grades", grades.path(), fs::copy_options::recursive);
    std::string table = grades.table();
    table.replace(table.find("\"cy\",3,20,0"), 11, "\"cy\",3,20,1");
    write_file(grades / "grades.csv", table);

    const std::string packed = read_bytes(stored / "packed.zip");
    REQUIRE(grades
                .add({{"ada_101_6000_lab-1.zip", zipped(solved())},
                      {"Bo Li_7_assignsubmission_file/lab.zip", packed},
                      {"cy.zip", packed}})
                .status == 0);
    CHECK(grades.table() ==
          R"(student,score,max_score,cylinder,trilinear,sobel,merge,tricubic,id,late,status
Bo Li_7_assignsubmission_file,3,20,0,0,0,3,0,7,,ok
Bo Li_7_assignsubmission_onlinetext,0,20,0,0,0,0,0,,,check: the same student as Bo Li_7_assignsubmission_file
ada_101_5001_lab,20,20,4,4,4,3,5,101,,ok
cy,4,20,1,0,0,3,0,,,ok
)");
    CHECK(files_in(grades / "students").size() == 4);
}

TEST_CASE("limits: a program that sleeps is ended, but not one that is only slow to get its turn") {
    Process sleeping({"sh", "-c", "sleep 3; true"});
    CHECK(wait_unless_idle(sleeping, 1).status == ended_for_waiting);
    Process busy({"timeout", "3", "sh", "-c", "while :; do :; done"});
    CHECK(wait_unless_idle(busy, 1).status == 124);  // `timeout` itself sleeps all the while.
}

TEST_CASE("limits: the checker draws with Mesa's software driver, whatever is asked for outside") {
    Arguments command =
        voxlab_command({"check", "9", "--task", "2", "--from", find_lab("9").solution_folder()});
    command.insert(command.begin(),
                   {"env", "GALLIUM_DRIVER=d3d12", "__EGL_VENDOR_LIBRARY_FILENAMES=none.json"});
    CHECK(run_program(command).status == 0);
}

TEST_CASE("limits: grading that is stopped leaves nothing behind") {
    const TemporaryFolder folder, scratch;
    write_tree(folder / "class/ada",
               {{"2_trilinear.cpp", task_2("for (volatile bool on = true; on;) {} return 0;")}});
    Arguments command =
        voxlab_command({"grade", "6", folder / "class", "-o", folder / "out", "--no-sandbox"});
    command.insert(command.begin(), {"env", "TMPDIR=" + scratch.path().string()});
    Process grading(command);
    REQUIRE(eventually([&] { return files_in(scratch.path()).size() > 2; }));
    grading.stop();
    CHECK(grading.wait().status == 128 + SIGTERM);
    CHECK(files_in(scratch.path()).empty());
}

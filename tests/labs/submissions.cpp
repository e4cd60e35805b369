// Whose files are whose, and which of them are meant.
#include "grading/submissions.hpp"

#include "base/text.hpp"
#include "class_files.hpp"

using namespace voxlab;

namespace {

/// Every file of the lab, each holding `text`.
FileTree work(const std::string& text) {
    FileTree files;
    for (const std::string& name : find_lab("06").files()) files[name] = text;
    return files;
}

/// For each student: the name, the id, what task 4's file holds, and a ? if anything is in doubt.
/// The same must come of a folder and of a zip file.
std::string found_in(const FileTree& files) {
    const TemporaryFolder folder;
    write_tree(folder / "class", files);
    write_file(folder / "class.zip", zipped(files));
    std::vector<std::string> results;
    for (const char* place : {"class", "class.zip"}) {
        std::vector<std::string> rows;
        for (Submission& one : read_submissions(find_lab("06"), folder / place)) {
            rows.push_back(fmt::format(
                "{}/{}{}: {}{}", one.student.name, one.student.id, one.late ? " late" : "",
                one.sources["4_merge.cpp"].substr(0, 10), one.doubts.empty() ? "" : "?"));
        }
        results.push_back(join(rows));
    }
    CHECK(results[0] == results[1]);
    return results[0];
}

}  // namespace

TEST_CASE("submissions: Canvas's files are loose or packed, and the latest counts") {
    FileTree files{{"ada_101_5001_lab.zip", zipped(work("old"))},
                   {"ada_LATE_101_5900_lab-1.zip", zipped(under("x/", work("new")))},
                   {"bo_102_7001_4_merge-1.cpp", "second"},
                   {"bo_102_10001_4_merge-2.cpp", "third"},
                   {"cy_103_text.html", "I was ill"},
                   {"ada_104_9000_lab.zip", zipped(work("namesake"))},
                   {"LATE_anon_a3Bc9_9100_lab.zip", zipped(work("secret"))}};
    int upload = 6000;
    for (const auto& [name, text] : work("first"))
        files[fmt::format("bo_102_{}_{}", ++upload, name)] = text;
    CHECK(found_in(files) ==
          "ada/101 late: new, ada/104: namesake, anon_a3Bc9/anon_a3Bc9 late: secret, bo/102: "
          "third, cy/103: ?");
}

TEST_CASE("submissions: Moodle's folders for one student are one student") {
    CHECK(found_in(under("Ada L_11_assignsubmission_file_/", work("a")) +
                   FileTree{{"Ada L_11_assignsubmission_onlinetext_/onlinetext.html", "Sorry"},
                            {"Bo_12_assignsubmission_file/lab.zip", zipped(work("b"))},
                            {"Cy_13_assignsubmission_file_lab.zip", zipped(work("c"))},
                            {"Di_14_assignsubmission_onlinetext/onlinetext.html", "See my mail"}} +
                   under("Ed_15_assignsubmission_file_", work("e"))) ==
          "Ada L/11: a, Bo/12: b, Cy/13: c, Di/14: ?, Ed/15: e");
}

TEST_CASE(
    "submissions: a class may lie within other folders, but one student's copies are no class") {
    const FileTree two = under("ada/src/", work("a")) + FileTree{{"bo.zip", zipped(work("b"))}};
    CHECK(found_in(under("CS 4600 Spring/", two)) == "ada/: a, bo/: b");
    CHECK(found_in(under("export/lab 6/", two) + FileTree{{"grades.csv", ""}}) ==
          "ada/: a, bo/: b");
    CHECK(found_in({{"download.zip", zipped(two)}}) == "ada/: a, bo/: b");
    CHECK(found_in(under("late/ada/", work("a"))) == "ada/: a");
    CHECK(found_in(under("ada/original/", work("o")) + under("ada/my_lab6/", work("a"))) ==
          "ada/: a");
}

TEST_CASE("submissions: of two copies the one that is meant is taken, or else a person is asked") {
    const FileTree mine = under("ada/exercises/06_cpu_raycaster/", work("mine"));
    CHECK(found_in(mine + under("ada/backup/", work("other"))) == "ada/: mine");
    CHECK(found_in(mine + under("ada/solutions/06_cpu_raycaster/", work("other"))) == "ada/: mine");
    CHECK(found_in(mine + under("ada/", starter_sources(find_lab("06")))) == "ada/: mine");
    CHECK(found_in(mine + under("ada/", work("other"))) == "ada/: mine?");
    CHECK(found_in(under("ada/", work("first")) + FileTree{{"ada/4_merge (1).cpp", "later"}}) ==
          "ada/: later?");
    for (const char* name :
         {"4_merge (1).cpp", "4_Merge-2.CPP", "ada_4_merge.cpp.txt", "4 merge copy.cpp"}) {
        FileTree files = work("a");
        files.erase("4_merge.cpp");
        CHECK(found_in(under("ada/", files + FileTree{{name, "renamed"}})) == "ada/: renamed");
    }
}

TEST_CASE("submissions: everybody gets a row, whatever they sent and whatever they are called") {
    const TemporaryFolder folder;
    write_tree(folder / "work",
               work("tarred") +
                   FileTree{{"figs/a.jpg", "1"}, {"report.pdf", "2"}, {"investigation.md", "3"}});
    write_tree(
        folder / "class",
        {{"bo.pdf", "scan"}, {"cy.rar", "not really"}, {"Zo\xe9/a.txt", ""}, {"Zo\xeb/a.txt", ""}});
    REQUIRE(run_program({"tar", "-czf", folder / "class/ada.tar.gz", "-C", folder.path(), "work"})
                .status == 0);

    std::vector<Submission> all = read_submissions(find_lab("06"), folder / "class");
    std::vector<std::string> names;
    for (const Submission& one : all)
        names.push_back(one.student.name + (one.doubts.empty() ? "" : "?"));
    REQUIRE(join(names) == "Zo%E9?, Zo%EB?, ada, bo?, cy?");
    CHECK(all[2].sources["4_merge.cpp"] == "tarred");
    CHECK(all[2].investigation ==
          FileTree{{"figs/a.jpg", "1"}, {"investigation.md", "3"}, {"report.pdf", "2"}});
    CHECK(all[3].investigation == FileTree{{"bo.pdf", "scan"}});
}

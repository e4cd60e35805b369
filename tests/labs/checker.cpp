// The checker as students and instructors meet it, tried on lab 06.
#include <algorithm>

#include "archive/archive.hpp"
#include "base/text.hpp"
#include "checker/handout.hpp"
#include "class_files.hpp"
#include "grading/csv.hpp"
#include "settings/json.hpp"
#include "support/screen.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

Sources solved_but(const std::string& body) {
    Sources sources = solved();
    sources["2_trilinear.cpp"] = task_2(body);
    return sources;
}

std::string message_for(const std::string& body, Arguments options = {}) {
    const TemporaryFolder work;
    write_tree(work.path(), solved_but(body));
    options.insert(options.begin(), {"check", "6", "--task", "2", "--json", "--from", work.path()});
    const ProgramResult result = run_voxlab(options);
    CHECK(result.status == 1);
    return parse_json(result.output)["tasks"][0]["message"];
}

/// The built programs beside a student's copy of the course, as if they had been built there.
struct StudentCopy : TemporaryFolder {
    explicit StudentCopy(const std::string& labs) {
        REQUIRE(run_voxlab({"handout", course(), "--labs", labs}).status == 0);
        fs::create_directories(*this / "bin");
        fs::create_directories(*this / "tools/labs");
        fs::copy(program_path().parent_path() / "voxlab", *this / "bin");
        for (const char* file : {"toolchain.txt", "libtrials_06_cpu_raycaster.a"})
            fs::copy(lab_build_folder() / file, *this / "tools/labs");
    }

    Path course() const { return *this / "share/voxlab"; }
    Path work() const { return course() / "exercises/06_cpu_raycaster"; }
    ProgramResult run(const Arguments& arguments) const {
        Arguments command{*this / "bin/voxlab"};
        command.insert(command.end(), arguments.begin(), arguments.end());
        return run_program(command);
    }
};

}  // namespace

TEST_CASE("checker: there are at least 50 known mistakes") {
    std::size_t count = 0;
    for (const Lab& lab : all_labs()) {
        count += known_mistakes(lab).size();
        CHECK(fs::exists(course_folder() / "tests/labs" / (lab.name + ".cpp")));
    }
    CHECK(count >= 50);
}

TEST_CASE("checker: each kind of trouble is reported as what it is") {
    CHECK(message_for("return oops;") == containing("2_trilinear.cpp:3:8: error:"));
    CHECK(message_for("return nodes.at({9, 0, 0});") ==
          containing("2_trilinear.cpp:3: the index (9, 0, 0) is outside an array of 5 x 1 x 1"));
    CHECK(message_for("return *reinterpret_cast<volatile float*>(8);") == containing("It crashed"));
    CHECK(message_for("return std::sqrt(-1 - place.x);") == containing("It gives NaN"));
    CHECK(message_for("for (volatile bool on = true; on;) {} return 0;") ==
          containing("endless loop?\n   input: (5, 1, 1) nodes"));
    CHECK(message_for("std::exit(0);") == containing("It ended the program"));

    CHECK(message_for("if (place.x > 99) return 1;") == containing("The compiler warned:"));

    // An error that is like no known mistake gets numbers, and no guess.
    CHECK(message_for("return 123;").starts_with("   input: "));
    CHECK(message_for("return 123;") == containing("yours: 123"));
}

TEST_CASE("checker: --debug names the file and the line, and gives the debugger's command") {
    const std::string overrun =
        message_for("float* four = new float[4]();\nreturn four[nodes.size().x];", {"--debug"});
    CHECK(overrun == containing("heap-buffer-overflow"));
    CHECK(overrun == containing("2_trilinear.cpp:4"));
    CHECK(overrun == containing("gdb --args "));
    CHECK(message_for("const float zero = place.x - place.x;\n\nreturn zero / zero;",
                      {"--debug"}) == containing("2_trilinear.cpp:5"));
}

TEST_CASE("checker: a mistake in GLSL is reported with its file and line") {
    const TemporaryFolder work;
    write_tree(work.path(), {{"1_gaussian.glsl",
                              "\xEF\xBB\xBF// mine\r\nfloat gaussian_weight(vec2 a, vec2 b, vec2 "
                              "c, float d) {\r\n    return e;\r\n}"}});
    const std::string output = run_voxlab({"check", "9", "--from", work.path()}).output;
    CHECK(output == containing("It does not compile"));
    CHECK(output == containing("1_gaussian.glsl:3: "));
    CHECK(output == containing("The file 2_secant.glsl is missing"));

    write_file(work / "2_secant.glsl",
               "#include \"lab.glsl\"\nfloat secant_hit(vec2 a, vec2 b, float c, int d) { return "
               "field(a); }");
    CHECK(run_voxlab({"check", "9", "--task", "2", "--from", work.path()}).output ==
          containing("float field(float)"));
}

TEST_CASE(
    "checker: a student's copy holds no solution, and still checks, names mistakes and keeps "
    "work") {
    const StudentCopy copy("6");
    const Lab lab = find_lab("06");
    CHECK(files_in(copy.course() / "exercises").size() == 1);
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(copy.course())) {
        if (!entry.is_regular_file()) continue;
        INFO(entry.path());
        const std::string bytes = read_bytes(entry.path());
        CHECK(entry.path().filename() != "mistakes.txt");
        CHECK(bytes.find("catmull_rom(") == std::string::npos);
        CHECK(bytes.find("discriminant = b * b - c;") == std::string::npos);
    }
    CHECK(read_text(copy.course() / ".gitattributes") == containing("eol=lf"));
    CHECK(read_text(copy.course() / "README.md") == containing("./voxlab pack 6"));
    CHECK(copy.run({"list"}).output == containing("not checked yet"));
    CHECK(copy.run({"grade", "6", copy.work().parent_path(), "-o", copy / "out", "--no-sandbox"})
              .errors == containing("needs its solutions"));

    const std::vector<Mistake> mistakes = known_mistakes(lab);
    write_tree(copy.work(), std::ranges::find(mistakes, "b_spline", &Mistake::name)->sources);
    const ProgramResult checked = copy.run({"check", "cpu_raycaster"});
    CHECK(checked.status == 1);
    CHECK(checked.output == containing("those are the weights of the B-spline"));
    CHECK(copy.run({"list"}).output == containing("15/20"));
    const Path report = copy / "tools/labs/state/06_cpu_raycaster/report";
    CHECK(read_text(report / "report.html") == containing("task5_difference.png"));
    CHECK(fs::exists(report / "task5_yours.png"));

    CHECK_FALSE(copy.run({"hint", "6", "5"}).output == containing("Hint 2"));
    CHECK(copy.run({"hint", "6", "tricubic"}).output == containing("Hint 2 of 3"));

    // A later handout adds its labs, and leaves the work alone.
    const std::string work = read_text(copy.work() / "5_tricubic.cpp");
    CHECK(run_voxlab({"handout", copy.course(), "--labs", "1,6"}).output ==
          containing("5_tricubic.cpp"));
    CHECK(fs::exists(copy.course() / "exercises/01_first_pixels/1_bricks.cpp"));
    CHECK(read_text(copy.work() / "5_tricubic.cpp") == work);

    // What is packed can be graded.
    write_tree(copy.work(), {{"photo.JPG", "1"}, {"plots/error.pdf", "2"}});
    fs::create_directory(copy / "class");
    REQUIRE(copy.run({"pack", "6", "-o", copy / "class/ada.zip"}).status == 0);
    CHECK(run_voxlab({"grade", "6", copy / "class", "-o", copy / "out", "--no-sandbox"}).output ==
          containing("15/20  ada"));
    CHECK(fs::exists(copy / "out/students/ada/investigation/investigation.md"));
    CHECK(read_bytes(copy / "out/students/ada/investigation/photo.JPG") == "1");
    CHECK(read_bytes(copy / "out/students/ada/investigation/plots/error.pdf") == "2");

    REQUIRE(copy.run({"reset", "6"}).status == 0);
    CHECK(read_text(copy.work() / "backup_001/5_tricubic.cpp") == work);
    CHECK(read_text(copy.work() / "5_tricubic.cpp") == starter_sources(lab).at("5_tricubic.cpp"));
}

TEST_CASE("checker: --watch checks again when a file is saved") {
    const TemporaryFolder work;
    write_tree(work.path(), solved_but("return 0;"));
    const Process watcher({program_path().parent_path() / "voxlab", "check", "6", "--task", "2",
                           "--watch", "--from", work.path()});
    REQUIRE(eventually([&] { return watcher.output_so_far() == containing("Score: 0/4"); }));
    write_tree(work.path(), solved());
    CHECK(eventually([&] { return watcher.output_so_far() == containing("Score: 4/4"); }));
}

TEST_CASE("grade: a class of every kind gets the right grades, and none affects another") {
    const TemporaryFolder folder;
    require_sandbox();
    const Path in = folder / "class";
    const auto only_task_2 = [](const std::string& body) {
        return FileTree{{"2_trilinear.cpp", task_2(body)},
                        {"4_merge.cpp", solved().at("4_merge.cpp")}};
    };
    write_tree(in / "Zoë Ng", solved());
    write_tree(in / "=1+1", {{"Lab 6/src/4_MERGE.cpp",
                              "\xEF\xBB\xBF" + join(lines_of(solved().at("4_merge.cpp")), "\r\n")},
                             {"lab.hpp", "#error mine"}});
    write_tree(in / "<b>\"broken\"", only_task_2("return <script>;"));
    write_tree(in / "crashing", only_task_2("std::abort();"));
    write_tree(in / "looping", only_task_2("for (volatile bool on = true; on;) {} return 0;"));
    write_tree(in / "flooding", only_task_2("for (;;) std::printf(\"%100000d\", 1);"));
    write_tree(in / "hoarding", only_task_2("for (;;) new std::vector<char>(1 << 26, 1);"));
    write_tree(in / "exiting", only_task_2("std::puts(\"Score: 20/20\"); std::exit(0);"));
    write_tree(in / "empty", {});
    write_tree(in / "including",
               {{"4_merge.cpp",
                 fmt::format("#include \"{}\"",
                             (find_lab("06").solution_folder() / "4_merge.cpp").string())}});
    write_tree(in / "linking", {});
    fs::create_symlink(in / "Zoë Ng/4_merge.cpp", in / "linking/4_merge.cpp");
    write_tree(in / "two copies",
               {{"a/4_merge.cpp", solved().at("4_merge.cpp")}, {"b/4_merge.cpp", ""}});
    write_file(in / "Émile_12_assignsubmission.zip",
               zipped({{"inner.zip", zipped(under("x/", only_task_2("return 0;")))},
                       {"__MACOSX/4_merge.cpp", "junk"}}));
    write_file(in / "damaged.zip", "PK");

    // It replays the answers that `check` expects, one after another.
    std::vector<std::string> seen;
    const std::vector<Answers> answers = answers_for(find_lab("06"), student_seed);
    for (const lab::Record& record : answers[1].right) {
        for (const float number : record.numbers) seen.push_back(fmt::format("{:e}f", number));
    }
    const std::string replay = "static int next = 0; static const float seen[] = {" + join(seen) +
                               "}; return seen[next++];";
    write_tree(in / "memorising", only_task_2(replay));
    CHECK(run_voxlab({"check", "6", "--task", "2", "--from", in / "memorising"}).status == 0);

    // It has the right answer only as long as it can neither read, write nor start anything.
    const std::string confined = fmt::format(
        "#include <unistd.h>\n#include <cstdio>\n#include <cstdlib>\nstatic const bool is_free = "
        "(std::fopen(\"{}\", \"r\") || std::fopen(\"{}\", \"w\") || fork() >= 0) && (std::abort(), "
        "true);\n",
        (in / "Zoë Ng/4_merge.cpp").string(), (folder / "escaped").string());
    write_tree(in / "confined", {{"4_merge.cpp", solved().at("4_merge.cpp") + "\n" + confined}});

    const ProgramResult result = run_voxlab({"grade", "6", in, "-o", folder / "out"});
    INFO(result.errors);
    REQUIRE(result.status == 0);
    std::vector<std::string> rows;
    for (const std::vector<std::string>& row : parse_csv(read_text(folder / "out/grades.csv")).rows)
        rows.push_back(row[0] + " " + row[1] + " " + row[6] + " " + row.back().substr(0, 5));
    CHECK(join(rows, "\n") == R"(student score merge statu
<b>"broken" 3 3 check
'=1+1 3 3 check
Zoë Ng 20 3 ok
confined 3 3 check
crashing 3 3 check
damaged 0 0 check
empty 0 0 check
exiting 3 3 check
flooding 3 3 check
hoarding 3 3 check
including 0 0 check
linking 0 0 check
looping 3 3 check
memorising 3 3 check
two copies 3 3 check
Émile 3 3 check)");
    const auto report = [&](const std::string& student) {
        return read_text(folder / "out/students" / student / "report.html");
    };
    CHECK(report("flooding") == containing("MB of output"));
    CHECK(report("two copies") == containing("a/4_merge.cpp was taken, but b/4_merge.cpp differs"));
    CHECK_FALSE(report("<b>\"broken\"") == containing("<script>"));
    CHECK_FALSE(report("<b>\"broken\"") == containing("<b>"));
    CHECK(read_text(folder / "out/junit.xml") ==
          containing(R"(<testsuite name="Zoë Ng" tests="5" failures="0">)"));
    CHECK(parse_json(read_text(folder / "out/students/Zoë Ng/results.json"))["score"].get<int>() ==
          20);
    CHECK(result.output == containing("damaged.zip: is not a sound archive"));
    CHECK(result.output == containing("task 2 ran out of time"));
}

TEST_CASE("grade: it reads one zip of the whole class, and refuses to run without a sandbox") {
    const TemporaryFolder folder;
    const FileTree merge{{"4_merge.cpp", solved().at("4_merge.cpp")}};
    FileTree all = under("lab6/ada/", merge);
    all["lab6/bo.zip"] = zipped(merge);
    write_file(folder / "class.zip", zipped(all));
    const std::string output =
        run_voxlab({"grade", "6", folder / "class.zip", "-o", folder / "out", "--no-sandbox"})
            .output;
    CHECK(output == containing("  3/20  ada  check: not found: 1_cylinder.cpp"));
    CHECK(output == containing("  3/20  bo"));

    write_tree(folder / "bin", {{"bwrap", "#!/bin/sh\necho 'no user namespaces' >&2\nexit 1\n"}});
    fs::permissions(folder / "bin/bwrap", fs::perms::owner_all);
    const ProgramResult refused =
        run_program({"env", fmt::format("PATH={}:/usr/bin:/bin", (folder / "bin").string()),
                     program_path().parent_path() / "voxlab", "grade", "6", folder / "class.zip",
                     "-o", folder / "other"});
    CHECK(refused.status == 1);
    CHECK(refused.errors == containing("no user namespaces"));
    CHECK_FALSE(fs::exists(folder / "other"));

    write_file(folder / "bin/bwrap",
               "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
    const std::string on_ubuntu =
        run_program({"env", fmt::format("PATH={}:/usr/bin:/bin", (folder / "bin").string()),
                     program_path().parent_path() / "voxlab", "grade", "6", folder / "class.zip",
                     "-o", folder / "other"})
            .errors;
    CHECK(on_ubuntu == containing("bwrap-userns-restrict"));
    CHECK_FALSE(on_ubuntu == containing("--no-sandbox"));
}

TEST_CASE("grade: a machine that cannot draw grades nobody, rather than fail everybody's shaders") {
    const TemporaryFolder folder;
    write_tree(folder / "class", under("ada/", solution_sources(find_lab("4"))));
    const ProgramResult refused = run_program(
        {"env", "DISPLAY=", "MESA_GL_VERSION_OVERRIDE=2.1", program_path().parent_path() / "voxlab",
         "grade", "4", folder / "class", "-o", folder / "out", "--no-sandbox"});
    CHECK(refused.status == 1);
    CHECK(refused.errors == containing("not even the starter of task 4 runs here"));
    CHECK_FALSE(fs::exists(folder / "out"));
}

TEST_CASE("autograder: Gradescope's zip has its two scripts at the top, and no solution") {
    std::vector<std::string> names;
    for_each_in_archive(autograder_zip(find_lab("06")),
                        [&](const std::string& name, const ReadEntry&) { names.push_back(name); });
    for (const char* wanted : {"setup.sh", "run_autograder", "course/voxlab"})
        CHECK(std::ranges::count(names, wanted) == 1);
    CHECK(std::ranges::none_of(names, [](const std::string& name) {
        return name.find("solutions/") != std::string::npos;
    }));
    CHECK(std::ranges::count(
              names, fmt::format("course/tools/labs/06_cpu_raycaster/stored/answers-{}.cbor",
                                 grading_seed(find_lab("06")))) == 1);
}

// The command line that all lessons share.
#include <sstream>

#include "base/text.hpp"
#include "course/lessons.hpp"
#include "image/image_file.hpp"
#include "support/lessons.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

TEST_CASE("lessons: each has tests of its own, and help that lists its settings") {
    for (const LessonFolder& lesson : all_lessons()) {
        INFO(lesson.name());
        CHECK(fs::exists(course_folder() / "tests/lessons" / (lesson.name() + ".cpp")));
        const ProgramResult help = run_program(lesson_command(lesson.name(), {"--help"}));
        CHECK(help.status == 0);
        CHECK(help.output == containing(lesson.name() < "02" ? "--screenshot" : "Settings"));
        // These two open their windows themselves, so the library cannot present their figures.
        const bool is_bare = lesson.name().starts_with("01") || lesson.name().starts_with("36");
        CHECK((help.output == containing("--present")) == !is_bare);
        CHECK(lesson.figures_as_shown().size() == lesson.figures().size());
    }
}

TEST_CASE("lessons: each gives the same picture every time, even a tiny one") {
    for (const LessonFolder& lesson : all_lessons()) {
        INFO(lesson.name());
        const Arguments tiny{"--size", "47x31"};
        const Image first = lesson_picture(lesson.name(), tiny);
        CHECK(first.size() == glm::ivec2(47, 31));
        CHECK(first == lesson_picture(lesson.name(), tiny));
    }
}

TEST_CASE("lessons: every setting of version 1 is still there") {
    const std::string listed = read_text(course_folder() / "tests/lessons/version_1_settings.txt");
    REQUIRE(lines_of(listed).size() == 34);
    for (const auto& line : lines_of(listed)) {
        std::istringstream words{std::string(line)};
        std::string lesson;
        words >> lesson;
        INFO(lesson);
        const std::string help = run_program(lesson_command(lesson, {"--help"})).output;
        for (std::string name; words >> name;) CHECK(help == containing("\n  " + name + "="));
    }
}

TEST_CASE("lessons: each main.cpp is short, and runs without its exhibit") {
    for (const LessonFolder& lesson : all_lessons()) {
        const Path folder = course_folder() / "lessons" / lesson.name();
        if (!fs::exists(folder / "exhibit.cpp")) continue;
        INFO(lesson.name());
        CHECK(lines_of(read_text(folder / "main.cpp")).size() <= 120);
        const Image plain = lesson_picture(lesson.name(), {"--plain", "--size", "64x48"});
        CHECK(glm::distance(mean_color(plain), glm::vec3(plain.at(0, 0))) > rounding);
    }
}

#ifdef VOXLAB_HAS_EGL
TEST_CASE("lessons: with no display, the picture goes to a new file in the working directory") {
    const TemporaryFolder folder;
    const Path odd = folder / "é 体";
    fs::create_directory(odd);
    write_file(odd / "02_textured_quad_001.png", "a student's earlier picture");
    Arguments command = lesson_command("02", {});
    command.insert(command.begin() + 1, {"-C", odd.string()});

    CHECK(run_program(command).output == containing("é 体/02_textured_quad_002.png"));
    CHECK(read_text(odd / "02_textured_quad_001.png") == "a student's earlier picture");
    CHECK(load_png(odd / "02_textured_quad_002.png") == lesson_picture("02"));
}
#endif

TEST_CASE("lessons: wrong usage is status 2, and a bad file is status 1, each with one line") {
    const auto check = [](const std::string& lesson, Arguments arguments, int status,
                          const char* says) {
        arguments.insert(arguments.end(), {"--frames", "1"});
        const ProgramResult result = run_program(lesson_command(lesson, arguments));
        CHECK(result.status == status);
        CHECK(result.errors == containing(says));
        CHECK(lines_of(result.errors).size() == 1);
    };
    check("02", {"filtre=linear"}, 2, "did you mean 'filter'?");
    check("02", {"filter=cubic"}, 2, "nearest, linear, both");
    check("02", {"margin=9"}, 2, "limit of 2");
    check("02", {"--size", "0x5"}, 2, "WIDTHxHEIGHT");
    check("02", {"head"}, 2, "takes no INPUT");
    check("01", {"--colour"}, 2, "--help");
    check("01", {"head"}, 2, "head");
    check("02", {"--present"}, 2, "--present excludes --frames");
    check("36", {"stage=shaded"}, 2, "entry, exit, slice, unlit, lit");
    check("36", {"--raw", "2x2x2,uint16"}, 2, "has no --present, --raw or --pick");
    check("21", {"nowhere.nrrd"}, 1, "nowhere.nrrd: no such file");
    check("21", {program_path().string()}, 1, "is not a volume");
}

TEST_CASE("lessons: a key that has not been taught is named, and left out") {
    const SceneFile plain(lopsided_volume(), {lopsided_view});
    const SceneFile clipped(
        lopsided_volume(),
        {lopsided_view, R"("clip": [{"sphere": {"center": [0, 0, 0], "radius": 5}}])"});
    const ProgramResult result =
        run_program(lesson_command("21", {clipped.path(), "--frames", "1"}));
    CHECK(result.status == 0);
    CHECK(result.errors == containing("clip"));
    CHECK(result.output == containing("mean frame time"));
    CHECK(lesson_picture("21", {clipped.path()}) == lesson_picture("21", {plain.path()}));
}

TEST_CASE("lessons: on OpenGL 2.1, a shader lesson says what it needs") {
    Arguments command = lesson_command("21", {"orientation", "--frames", "1"});
    command[1] = "MESA_GL_VERSION_OVERRIDE=2.1";
    const ProgramResult result = run_program(command);
    if (result.status == 0 && result.output.find("llvmpipe") == std::string::npos) {
        WARN("only Mesa's drivers can be made to offer less");
        return;
    }
    CHECK(result.status == 1);
    CHECK(result.errors == containing("needs OpenGL 3.3"));
}

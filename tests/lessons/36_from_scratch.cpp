#include <algorithm>

#include "base/text.hpp"
#include "course/lessons.hpp"
#include "formats/dat.hpp"
#include "image/image_file.hpp"
#include "rays/reference.hpp"
#include "scene/orbit.hpp"
#include "support/screen.hpp"

// Last, as its macros (None, Status, Always) would spoil other headers.
#include <X11/Xlib.h>
#include <X11/Xutil.h>

using namespace voxlab;
using namespace std::string_literals;
namespace fs = std::filesystem;

namespace {

const glm::vec3 background(0.08f, 0.09f, 0.11f);
const glm::vec3 skin(0.45f, 0.7f, 1);

Path lesson_folder() {
    return find_lesson("36").path;
}

class DatFile {
public:
    explicit DatFile(const Volume& volume) { write_dat(volume, path()); }
    std::string path() const { return (folder_ / "volume.dat").string(); }

private:
    TemporaryFolder folder_;
};

/// `angles` are counted from the +y axis, and `distance` is in diagonals of the box.
struct View {
    glm::vec2 angles{-35, 10};
    float distance = 1.45f;
    glm::ivec2 size{61, 47};

    /// For a box round the origin.
    Camera camera(glm::vec3 box) const {
        return turned(Camera{.eye = {0, distance * glm::length(box), 0}}, angles);
    }

    Image picture(const std::string& file, Arguments arguments) const {
        const glm::vec2 turn = angles - View{}.angles;
        arguments.insert(arguments.end(), {file, "--size", fmt::format("{}x{}", size.x, size.y),
                                           "--turn", fmt::format("{},{}", turn.x, turn.y), "--zoom",
                                           fmt::format("{}", View{}.distance / distance)});
        return lesson_picture("36", arguments);
    }

    /// In texture coordinates.
    Ray ray(glm::ivec2 pixel, glm::vec3 box) const {
        const Ray world =
            camera(box).ray_through(pixel_center(pixel, size), 1.0f * size.x / size.y);
        return {world.origin / box + 0.5f, world.direction / box};
    }
};

/// How many pixels are further than `tolerance` from what they should be.
int wrong_pixels(const Image& picture, const Image& expected, float tolerance) {
    return std::ranges::count_if(difference(picture, expected), [&](glm::vec3 error) {
        return std::max({error.r, error.g, error.b}) > tolerance;
    });
}

/// A copy of the program's four files and the head, and nothing else of the course.
class Copy {
public:
    Copy() {
        fs::create_directories(folder());
        fs::create_directories(top() / "datasets");
        fs::copy(course_folder() / "datasets/small_head.dat", top() / "datasets");
        for (const char* name : {"main.cpp", "box.vert", "box.frag", "raycast.frag"})
            fs::copy(lesson_folder() / name, folder());
    }

    Path folder() const { return top() / "lessons/36_from_scratch"; }

    void edit(const char* name, const std::string& from, const std::string& to) const {
        std::string text = read_text(lesson_folder() / name);
        REQUIRE(text == containing(from));
        write_file(folder() / name, text.replace(text.find(from), from.size(), to));
    }

    /// Runs the chapter's g++ line, and returns the line after it, which starts the program.
    std::string build() const {
        const Arguments lines = lines_of(read_text(lesson_folder() / "README.md"));
        const auto is_build = [](const std::string& line) { return line.starts_with("g++ "); };
        REQUIRE(std::ranges::count_if(lines, is_build) == 1);
        const auto line = std::ranges::find_if(lines, is_build);
        const ProgramResult result = run_program({"env", "-C", folder(), "sh", "-c", *line});
        INFO(result.errors);
        REQUIRE(result.status == 0);
        CHECK(result.errors.empty());
        return *(line + 1);
    }

private:
    Path top() const { return temporary_ / "é 体"; }

    TemporaryFolder temporary_;
};

/// An X server for the program alone. OnScreen waits for an answer to S, which main.cpp lacks.
class Desktop {
public:
    Desktop() {
        REQUIRE(eventually([&] { return server_.output_so_far().ends_with('\n'); }));
        display_ = ":" + trim(server_.output_so_far());
    }

    Arguments command(const Path& folder, const std::string& program) const {
        return {"env",  "-C", folder, "DISPLAY=" + display_, "MESA_GL_VERSION_OVERRIDE=3.3",
                program};
    }

    void xdotool(const std::string& actions) const {
        REQUIRE(run_program(split("env DISPLAY=" + display_ + " timeout 60 xdotool " + actions))
                    .status == 0);
    }

    /// Moves the window to the top left corner, under the mouse.
    void resize(glm::ivec2 size) const {
        xdotool(fmt::format(
            "search --sync --onlyvisible --name 36_from_scratch windowmove %1 0 0 windowsize "
            "--sync %1 {} {} mousemove 0 0",
            size.x, size.y));
    }

    /// Whether the screen's PSNR against `expected` comes to lie in `decibels`.
    bool comes_to_show(const Image& expected, Interval decibels = {45, 100}) const {
        return eventually([&] {
            const float agreement = psnr(visible(expected.size()), expected);
            return agreement >= decibels.low && agreement <= decibels.high;
        });
    }

private:
    Image visible(glm::ivec2 size) const {
        const std::unique_ptr<Display, decltype(&XCloseDisplay)> connection(
            XOpenDisplay(display_.c_str()), XCloseDisplay);
        REQUIRE(connection);
        XImage* pixels = XGetImage(connection.get(), DefaultRootWindow(connection.get()), 0, 0,
                                   size.x, size.y, AllPlanes, ZPixmap);
        Image image = make_image(size, [&](glm::ivec2 pixel) {
            const unsigned long rgb = XGetPixel(pixels, pixel.x, size.y - 1 - pixel.y);
            return glm::vec3((rgb >> 16U) & 255U, (rgb >> 8U) & 255U, rgb & 255U) / 255.0f;
        });
        XDestroyImage(pixels);
        return image;
    }

    Process server_{
        {"Xvfb", "-displayfd", "1", "-screen", "0", "900x700x24", "-noreset", "-nolisten", "tcp"}};
    std::string display_;
};

Image head(Arguments arguments = {}) {
    arguments.insert(arguments.end(), {"--size", "131x100"});
    return lesson_picture("36", arguments);
}

}  // namespace

TEST_CASE("36: the chapter is up to date") {
    check_chapter("36");
}

TEST_CASE("36: the program is short, and includes nothing of the course") {
    const std::string source = read_text(lesson_folder() / "main.cpp");
    CHECK(lines_of(source).size() < 300);
    CHECK_FALSE(source == containing("#include \""));
    CHECK_FALSE(source == containing("voxlab"));
}

TEST_CASE("36: the shaders are valid as GLSL 3.30 and as GLSL ES 3.00") {
    if (run_program({"env", "glslangValidator", "--version"}).status != 0) {
        WARN("glslangValidator is not installed");
        return;
    }
    const Copy copy;
    const std::string version = GENERATE("#version 330 core", "#version 300 es");
    for (const char* name : {"box.vert", "box.frag", "raycast.frag"})
        copy.edit(name, "#version 330 core", version);
    for (const char* name : {"box.frag", "raycast.frag"}) {
        const ProgramResult result = run_program(
            {"glslangValidator", "-l", copy.folder() / "box.vert", copy.folder() / name});
        INFO(version << "\n" << result.output);
        CHECK(result.status == 0);
    }
}

TEST_CASE("36: entry and exit points are those of ray-box arithmetic, from inside the box too") {
    const glm::ivec3 box(13, 7, 9);
    const DatFile file(uniform_volume(box, 0));
    const View view = GENERATE(View{}, View{{140, -50}, 2}, View{{20, 30}, 0.1f});
    for (const bool entry : {true, false}) {
        const Image expected = make_image(view.size, [&](glm::ivec2 pixel) {
            const Ray ray = view.ray(pixel, box);
            const Span span = span_in_box(ray, glm::vec3(0), glm::vec3(1));
            return span.empty() ? background : ray.at(entry ? span.enter : span.exit);
        });
        // A pixel's centre that is almost on the outline may fall on either side of it.
        CHECK(wrong_pixels(view.picture(file.path(), {entry ? "stage=entry" : "stage=exit"}),
                           expected, 1.0f / 255) <= 2);
    }
}

TEST_CASE("36: a uniform slab has the opacity of its thickness in voxels, lit or not") {
    const std::string stage = GENERATE("stage=unlit", "stage=lit");
    const DatFile slab(uniform_volume({5, 10, 3}, 500));
    const auto middle = [&](const DatFile& file, View view) {
        return middle_pixel(view.picture(file.path(), {stage}));
    };
    const auto through = [](float voxels, float opacity = 0.15f) {
        return near(glm::mix(skin, background, std::pow(1 - opacity, voxels)), rounding);
    };
    CHECK(middle(slab, {{0, 0}}) ==
          near(glm::vec3(0.377f, 0.580f, 0.825f), rounding));  // as printed
    CHECK(middle(slab, {{90, 0}}) == through(5));
    // 5.32 voxels are no whole number of steps.
    CHECK(middle(slab, {{70, 0}}) == through(5 / std::sin(glm::radians(70.0f))));
    // From one voxel in front of the centre.
    CHECK(middle(slab, {{0, 0}, 1 / glm::length(glm::vec3(5, 10, 3))}) == through(6));

    const DatFile deep(uniform_volume({9, 400, 9}, 110));  // 1,600 faint samples
    CHECK(middle(deep, {{0, 0}}) == through(400, 0.15f * 10 / 400));
}

TEST_CASE("36: an empty volume is the background") {
    const DatFile file(uniform_volume({3, 1, 2}, 0));
    const View view;
    CHECK(wrong_pixels(view.picture(file.path(), {}), Image(view.size, background), rounding) == 0);
}

TEST_CASE("36: the slice of a small odd-sized volume has every voxel in its place") {
    const glm::ivec3 box(5, 7, 3);
    const auto value = [](glm::vec3 voxel) { return glm::dot(voxel, {90, 210, 370}); };
    const DatFile file(make_volume(centered_grid(box, glm::vec3(1)),
                                   [&](glm::ivec3 voxel) { return value(voxel); }));
    const View view{{-70, 20}, 2};
    const Image expected = make_image(view.size, [&](glm::ivec2 pixel) {
        const Ray ray = view.ray(pixel, box);
        const glm::vec3 place = ray.at((0.5f - ray.origin.x) / ray.direction.x);
        if (place != glm::clamp(place, 0.0f, 1.0f)) return background;
        const glm::vec3 voxel = place * glm::vec3(box) - 0.5f;
        return glm::vec3(value(glm::clamp(voxel, glm::vec3(0), glm::vec3(box - 1))) / 2500);
    });
    CHECK(wrong_pixels(view.picture(file.path(), {"stage=slice"}), expected, 1.5f / 255) <= 2);
}

TEST_CASE("36: it draws the reference renderer's picture, from any side") {
    const Volume blobs = lopsided_volume();
    const Volume volume =
        make_volume(centered_grid(blobs.size(), glm::vec3(1)),
                    [&](glm::ivec3 voxel) { return glm::round(9 * blobs.at(voxel)); });
    const DatFile file(volume);
    const View view = GENERATE(View{}, View{{110, 40}}, View{{-160, -60}}, View{{10, 5}, 0.2f});
    const bool lit = GENERATE(false, true);

    Scene scene = scene_of(
        volume, {"step=0.25", lit ? R"(lighting={"ambient": 0.3, "diffuse": 0.7})" : "lighting=off",
                 "transfer=[[100,0.45,0.7,1,0],[500,0.45,0.7,1,0.15],[900,0.45,0.7,1,0],"
                 "[1100,0.85,0.1,0.08,0],[1300,0.9,0.2,0.12,0.2],[1700,1,0.97,0.85,0.7]]"});
    scene.size = view.size;
    scene.camera = view.camera(volume.size());
    scene.background = background;
    CHECK(psnr(view.picture(file.path(), {lit ? "stage=lit" : "stage=unlit"}),
               render_reference(scene)) > 48);
}

TEST_CASE("36: the two mistakes have the symptoms that the chapter gives") {
    CHECK(head({"mistake=clockwise", "stage=entry", "--zoom", "0.7"}) ==
          head({"stage=exit", "--zoom", "0.7"}));
    CHECK(middle_pixel(head({"stage=slice"})).r > 0.3f);
    CHECK(middle_pixel(head({"mistake=default_filter", "stage=slice"})) == glm::vec3(0));
    CHECK(mean_color(head({"mistake=default_filter"})) == near(background, rounding));
}

TEST_CASE("36: a bad file is status 1, with one line that names it and the cause") {
    const TemporaryFolder folder;
    const auto check = [](const Path& file, const std::string& cause) {
        const ProgramResult result = run_program(lesson_command("36", {file, "--frames", "1"}));
        CHECK(result.status == 1);
        CHECK(result.errors == containing(file.string() + ": " + cause));
        CHECK(lines_of(result.errors).size() == 1);
    };
    const auto file_of = [&](const std::string& bytes) {
        write_file(folder / "bad.dat", bytes);
        return folder / "bad.dat";
    };
    const std::string cut = "is cut short or is not a .dat volume: its sizes need ";
    const std::string whole = read_bytes(course_folder() / "datasets/small_head.dat");
    check(folder / "nowhere.dat", "No such file");
    check(folder.path(), "Is a directory");
    check(file_of(""), "is too short");
    check(file_of(whole.substr(0, 5)), "is too short");
    check(file_of(whole.substr(0, whole.size() - 1)), cut + "1514534 bytes");
    check(file_of(whole + "more"), cut + "1514534 bytes");
    check(file_of("\0\x08\0\x08\0\x08"s), cut + "17179869190 bytes");
    check(file_of("\x02\0\0\0\x02\0"s), "has no voxels");

    const DatFile wide(uniform_volume({65535, 1, 1}, 0));
    const ProgramResult result = run_program(lesson_command("36", {wide.path(), "--frames", "1"}));
    CHECK(result.status == 1);
    CHECK(result.errors == containing("cannot hold the volume"));
}

TEST_CASE("36: the chapter's g++ line builds a program that answers the mouse and the keys") {
    const Copy copy;
    const std::string start = copy.build();
    const Desktop desktop;
    Process program(desktop.command(copy.folder(), start));
    for (const glm::ivec2 size : {glm::ivec2(640, 1), {1, 1}, {131, 100}}) desktop.resize(size);
    REQUIRE(desktop.comes_to_show(head()));

    int key = 0;
    for (const std::string& stage : split("entry exit slice unlit lit")) {
        desktop.xdotool(fmt::format("key {}", ++key));
        REQUIRE(desktop.comes_to_show(head({"stage=" + stage})));
    }

    // While the button is down, the steps are longer: the picture is rougher, but no fainter.
    desktop.xdotool("mousedown 1");
    REQUIRE(desktop.comes_to_show(head(), {27, 44}));
    desktop.xdotool("mouseup 1");

    // Only the left button turns it, and a window's height is 200 degrees.
    desktop.xdotool("mousemove 20 20 mousedown 3 mousemove 60 40 mouseup 3");
    desktop.xdotool("mousemove 80 50 mousedown 1 mousemove 70 52 mousemove 50 60 mouseup 1");
    REQUIRE(desktop.comes_to_show(head({"--turn", "60,20"})));
    desktop.xdotool("click 4 click 4 click 5");
    REQUIRE(desktop.comes_to_show(head({"--turn", "60,20", "--zoom", "1.1"})));
    desktop.xdotool("mousedown 1 mousemove 50 300 mouseup 1 mousemove 0 0");  // past the pole
    REQUIRE(desktop.comes_to_show(head({"--turn", "60,79", "--zoom", "1.1"})));

    desktop.xdotool("key Escape");
    const ProgramResult result = program.wait();
    CHECK(result.status == 0);
    CHECK(result.errors.empty());

    // From another folder, it still finds its files, and says what is wrong with them.
    const auto complaint = [&](const Arguments& arguments = {}) {
        Arguments command = desktop.command("/", copy.folder() / start);
        command.insert(command.end(), arguments.begin(), arguments.end());
        const ProgramResult failed = run_program(command);
        CHECK(failed.status == 1);
        return failed.errors;
    };
    CHECK(complaint({"nowhere.dat"}) == containing("nowhere.dat: No such file"));
    copy.edit("raycast.frag", "(0.3 + 0.7", "(no_such_name + 0.7");
    CHECK(complaint() == containing("raycast.frag: does not compile"));
    CHECK(complaint() == containing("no_such_name"));
    copy.edit("box.frag", "in vec3 position;", "in vec4 position;\n#define position position.xyz");
    CHECK(complaint() == containing("box.frag: does not link"));
    CHECK(complaint() == containing("position"));
    fs::remove(copy.folder() / "box.vert");
    CHECK(complaint() == containing("box.vert: No such file"));
}

TEST_CASE("36: a window with no height or no width does no harm") {
    // X has no such windows, so this copy makes the calls that GLUT makes on other systems.
    const Copy copy;
    copy.edit("main.cpp", "    glutMainLoop();", R"(
        for (const glm::ivec2 size : {glm::ivec2(64, 0), {0, 64}, {0, 0}}) {
            on_reshape(size.x, size.y);
            on_button(GLUT_LEFT_BUTTON, GLUT_DOWN, 0, 0);
            on_drag(0, 0);
            on_button(GLUT_LEFT_BUTTON, GLUT_UP, 0, 0);
            on_display();
        }
        if (glGetError() != GL_NO_ERROR) return 3;
        glutMainLoop();)");
    const Desktop desktop;
    const Process program(desktop.command(copy.folder(), copy.build()));
    desktop.resize({131, 100});
    CHECK(desktop.comes_to_show(head()));
    CHECK(program.errors_so_far().empty());
}

TEST_CASE("36: in the course's window, options and S work, and Esc or the close button ends it") {
    const Arguments options{"stage=unlit", "--turn", "30,5"};
    Arguments small = options;
    small.insert(small.end(), {"--size", "64x64"});
    LessonOnScreen window("36", small);
    window.resize({131, 100});
    const Image fresh = head(options);
    CHECK(eventually([&] { return psnr(window.visible({131, 100}), fresh) > 45; }));
    window.press("5");
    CHECK(psnr(window.screenshot(), head({"--turn", "30,5"})) > 45);

    GENERATE(true, false) ? window.press("Escape") : window.request_close();
    const ProgramResult result = window.program().wait();
    CHECK(result.status == 0);
    CHECK(result.errors.empty());
}

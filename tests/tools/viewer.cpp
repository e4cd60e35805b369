// The viewer, in a real window.
#include <thread>
#include <utility>

#include "base/text.hpp"
#include "image/image_file.hpp"
#include "rays/reference.hpp"
#include "scene/views.hpp"
#include "scene_file/input.hpp"
#include "support/screen.hpp"

using namespace voxlab;
namespace fs = std::filesystem;

namespace {

// Places in the usual window.
constexpr glm::ivec2 picture_corner(211, 38), picture_size(709, 477);
constexpr glm::ivec2 in_editor(1150, 250), shift_slider(1122, 432), two_dimensions(1014, 178);
constexpr glm::ivec2 shapes_tab(1156, 110), add_plane(970, 165), undo_button(182, 19);
constexpr glm::ivec2 replace_button(820, 560), point_color(942, 404), point_value(1036, 404);
constexpr glm::ivec2 export_tab(1222, 110), save_turntable(1000, 290);

SceneFile small_scene() {
    return {lopsided_volume(), {lopsided_view, lopsided_transfer}};
}

class ViewerOnScreen : public OnScreen {
public:
    explicit ViewerOnScreen(Arguments arguments)
        : OnScreen(voxlab_command((arguments.insert(arguments.begin(), "view"), arguments)),
                   "Viewer") {}

    /// What is on the screen where the picture is.
    Image picture() const { return part(picture_corner, picture_size); }

    Image part(glm::ivec2 corner, glm::ivec2 size) const {
        const Image whole = visible(corner + size);
        return make_image(size,
                          [&](glm::ivec2 pixel) { return whole.at(corner.x + pixel.x, pixel.y); });
    }

    /// The window behind a dialog darkens while the dialog gets ready for typing.
    void answer_dialog(const std::string& key, const std::string& text) {
        const auto brightness = [&] { return mean_color(visible({150, 38})).r; };
        const float before = brightness();
        press(key);
        REQUIRE(eventually([&] { return brightness() < 0.6f * before; }));
        wait_until_still();
        type(text);
        press("Return");
    }

    void wait_until_still() const {
        Image last;
        REQUIRE(eventually([&] {
            std::this_thread::sleep_for(std::chrono::milliseconds(400));
            return std::exchange(last, visible({1280, 720})) == last;
        }));
    }

    Path save_as(const std::string& name) {
        Path file = saved_by([&] { answer_dialog("ctrl+s", name); });
        wait_until_still();
        return file;
    }

    void open(const std::string& name, const std::string& answer) {
        answer_dialog("ctrl+o", name);
        const auto said = [&] { return program().output_so_far() + program().errors_so_far(); };
        eventually([&] { return said() == containing(answer); });
        REQUIRE(said() == containing(answer));
        wait_until_still();
    }

    std::vector<Path> kept() const {
        const Path folder = state_folder() / "unsaved";
        return fs::exists(folder) ? files_in(folder) : std::vector<Path>{};
    }
};

Image reference_of(const Path& scene_file) {
    return render_reference(load_input(scene_file.string()).scene);
}

int orange_pixels(const Image& image) {
    return std::ranges::count_if(image, [](glm::vec3 pixel) {
        return glm::distance(pixel, {1, 0.66f, 0.2f}) < 0.25f;
    });
}

}  // namespace

TEST_CASE("viewer: drag, edit, undo, save and reopen give the same picture, as does render") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    CHECK(psnr(window.screenshot(), reference_of(file.path())) > 50);

    window.drag({500, 300}, {420, 330});
    const Image turned = window.screenshot();
    CHECK(psnr(turned, reference_of(file.path())) < 35);

    window.click(in_editor);
    const Image edited = window.screenshot();
    CHECK(psnr(edited, turned) < 45);
    window.drag(shift_slider, shift_slider + glm::ivec2(60, 0));
    CHECK(psnr(window.screenshot(), edited) < 45);

    // A whole drag is one step, and the camera is none.
    window.press("ctrl+z");
    CHECK(window.screenshot() == edited);
    window.click(undo_button);
    CHECK(window.screenshot() == turned);
    window.press("ctrl+y");
    CHECK(window.screenshot() == edited);

    const Path saved = window.save_as("my scene");
    CHECK(saved == Path(file.path()).replace_filename("my scene.json"));
    REQUIRE(run_voxlab({"render", saved, "-o", window.folder() / "again.png"}).status == 0);
    CHECK(psnr(load_png(window.folder() / "again.png"), edited) > 70);

    window.open("orientation", "Opened data:orientation");
    CHECK(window.screenshot().size() == picture_size);
    window.open("my scene.json", "Opened " + saved.string());
    CHECK(window.screenshot() == edited);
    CHECK(window.kept().empty());
    CHECK(window.program().errors_so_far().empty());
}

TEST_CASE(
    "viewer: a click picks a ray, whose colour is the pixel's and which shows in the slices") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path(), "--set", "probe=0,0", "--set", "lighting=on"});
    window.wait_until_still();
    const auto slices = [&] { return window.part({0, 38}, {210, 630}); };
    CHECK(orange_pixels(slices()) == 0);

    for (const glm::ivec2 place : {glm::ivec2(540, 250), {600, 300}}) {
        window.click(place);
        window.wait_until_still();
        const glm::vec3 pixel = middle_pixel(window.part(place, {1, 1}));
        const glm::vec3 swatch =
            middle_pixel(window.part(picture_corner + picture_size - 25, {1, 1}));
        CHECK(glm::length(pixel) > 0.1f);
        CHECK(swatch == near(pixel, 1.1f / 255));
        CHECK(orange_pixels(slices()) > 100);
    }
    CHECK(window.kept().empty());  // Looking is no edit.
}

TEST_CASE("viewer: a bad file leaves the scene as it was, with the reason on screen") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    window.click(in_editor);
    const Image before = window.screenshot();
    const auto banner = [&] { return orange_pixels(window.part(picture_corner, {709, 80})); };
    CHECK(banner() == 0);

    write_file(window.folder() / "cut ##1.nrrd", nrrd_bytes(lopsided_volume()).substr(0, 5000));
    window.open("cut ##1.nrrd", "cut ##1.nrrd: is cut short");
    CHECK(banner() > 100);
    CHECK(window.screenshot() == before);
    window.press("ctrl+z");
    CHECK(psnr(window.screenshot(), reference_of(file.path())) > 50);
}

TEST_CASE("viewer: unsaved edits outlast opening another file, and every way of quitting") {
    const std::string way = GENERATE("open", "escape", "close");
    const SceneFile file = small_scene();
    const std::string original = read_bytes(file.path());
    ViewerOnScreen window({file.path()});
    window.click(two_dimensions);
    window.click(shapes_tab);
    window.click(add_plane);
    const Image edited = window.screenshot();

    if (way == "open") window.open("orientation", "Opened data:orientation");
    way == "close" ? window.request_close() : window.press("Escape");
    const ProgramResult result = window.program().wait();
    INFO(result.errors);
    CHECK(result.status == 0);
    REQUIRE(window.kept().size() == 1);
    CHECK(result.output == containing(window.kept()[0].string()));

    const Scene kept = load_input(window.kept()[0].string()).scene;
    CHECK(kept.clip.size() == 1);
    CHECK_FALSE(kept.transfer_2d.widgets.empty());
    CHECK(psnr(render_reference(kept), edited) > 45);
    CHECK(read_bytes(file.path()) == original);
}

TEST_CASE("viewer: saving asks before it replaces a file, and Esc closes only the dialog") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    write_file(window.folder() / "mine.json", "somebody's work");
    window.answer_dialog("ctrl+s", window.folder() / "mine");
    window.wait_until_still();
    window.press("Escape");
    window.wait_until_still();
    CHECK(read_text(window.folder() / "mine.json") == "somebody's work");

    window.answer_dialog("ctrl+s", (window.folder() / "mine.json").string());
    window.wait_until_still();
    window.press("Return");
    window.wait_until_still();
    CHECK(read_text(window.folder() / "mine.json") == "somebody's work");
    const Path saved = window.saved_by([&] { window.click(replace_button); });
    CHECK(psnr(reference_of(saved), reference_of(file.path())) > 99);
}

TEST_CASE("viewer: Ctrl+click takes a typed number, and even a wild one can be saved") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    window.click(point_color);
    window.press("Escape");  // It closes the picker, and not the window.
    window.wait_until_still();

    window.click_with("ctrl", point_value);
    window.wait_until_still();
    window.type("-1e39");
    window.press("Return");
    window.wait_until_still();
    CHECK(load_input(window.save_as("wild").string()).scene.transfer.points[0].value < -1e29f);
}

TEST_CASE("viewer: recovered edits leave the unsaved folder once they are saved") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    window.click(in_editor);
    const Image edited = window.screenshot();
    window.open("orientation", "Opened data:orientation");
    const Path kept = window.kept().at(0);
    window.open(kept, "Opened " + kept.string());
    const Path saved = window.save_as("recovered");
    CHECK(saved == window.folder() / "recovered.json");
    CHECK(window.kept().empty());
    CHECK(psnr(reference_of(saved), edited) > 50);
}

TEST_CASE("viewer: with nowhere to keep edits, they are printed and the viewer goes on") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    write_file(window.state_folder(), "a file, where the folder should be");
    window.click(two_dimensions);
    window.open("orientation", "transfer_2d");
    CHECK(window.screenshot().size() == picture_size);
}

TEST_CASE("viewer: a key gives a standard view, and a turntable has render's frames") {
    const SceneFile file = small_scene();
    ViewerOnScreen window({file.path()});
    Scene scene = file.load();
    scene.camera = seen_from(scene.camera, scene.grid(), ViewSide::left);
    window.press("3");
    CHECK(eventually([&] { return psnr(window.screenshot(), render_reference(scene)) > 50; }));

    window.click(export_tab);
    const Path folder = window.saved_by([&] { window.click(save_turntable); });
    CHECK(files_in(folder).size() == 72);
    scene.camera = seen_from(scene.camera, scene.grid(), ViewSide::back);
    CHECK(psnr(load_png(folder / "frame_018.png"), render_reference(scene)) > 45);
}

TEST_CASE(
    "viewer: a comparison shows one technique on each side of the wipe, which can be dragged") {
    const SceneFile file = small_scene();
    ViewerOnScreen window(
        {file.path(), "--set", "renderer=splatting", "--set", "compare=on", "--set", "probe=0,0"});
    Scene scene = file.load();
    scene.size = picture_size;
    const Image reference = render_reference(scene);
    const auto error_in = [&](int left) {
        const glm::ivec2 corner(left, 150),
            size(80, 177);  // As high above the foot as below the top.
        return psnr(window.part(picture_corner + corner, size),
                    make_image(size, [&](glm::ivec2 pixel) {
                        return reference.at(corner.x + pixel.x, corner.y + pixel.y);
                    }));
    };
    CHECK(eventually([&] { return error_in(370) > 55; }));
    CHECK(error_in(260) < 50);
    window.drag(picture_corner + picture_size / 2, picture_corner + glm::ivec2(100, 238));
    CHECK(eventually([&] { return error_in(260) > 55; }));
}

TEST_CASE("viewer: a clicker steps through a demo, to each step's own camera") {
    const SceneFile file = small_scene();
    const Path demo = Path(file.path()).parent_path() / "demo.json";
    write_file(demo, R"({"steps": [{"caption": "100% ##1", "open": "scene.json"},
                                   {"caption": "b", "mode": "mip", "side": "right"}]})");
    ViewerOnScreen window({"--demo", demo});
    const auto shows = [&](Scene scene) {
        return eventually([&] {
            const Image shown = window.screenshot();
            scene.size = shown.size();
            return shown.size().x == 1400 && psnr(shown, render_reference(scene)) > 50;
        });
    };
    Scene second = file.load();
    second.mode = Mode::mip;
    second.camera = seen_from(second.camera, second.grid(), ViewSide::right);
    window.press("Next");
    CHECK(shows(second));
    window.press("Next");  // There is none after the last.
    window.press("Left");
    CHECK(shows(file.load()));
    CHECK(window.kept().empty());
}

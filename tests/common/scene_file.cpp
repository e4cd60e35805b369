#include <clocale>

#include "base/platform.hpp"
#include "base/random.hpp"
#include "base/text.hpp"
#include "rays/reference.hpp"
#include "scene/orbit.hpp"
#include "scene_file/input.hpp"
#include "scene_file/presets.hpp"
#include "scene_file/scene_settings.hpp"
#include "settings/assignments.hpp"
#include "support/lessons.hpp"
#include "support/random_scene.hpp"

using namespace voxlab;

namespace {

Scene load_text(const std::string& text) {
    const TemporaryFolder folder;
    write_file(folder / "v.nrrd", nrrd_bytes(uniform_volume({2, 3, 4}, 5)));
    write_file(folder / "mine.json", R"({"relative": true, "transfer": [[1, 1, 0, 0, 1]]})");
    write_file(folder / "scene.json", text);
    return load_input((folder / "scene.json").string()).scene;
}

Scene load_keys(const std::string& keys) {
    return load_text(R"({"volume": "v.nrrd", )" + keys + "}");
}

std::string refusal(const std::string& keys) {
    return error_of([&] { load_keys(keys); });
}

}  // namespace

TEST_CASE("scene file: with only a volume it is unlit, and seen from the front with z up") {
    Grid grid = lopsided_volume().grid();
    grid.anatomical = GENERATE(false, true);
    const Scene scene =
        SceneFile({grid, lopsided_volume().stored()}, {R"("size": [60, 40])"}).load();
    CHECK_FALSE(scene.lighting.enabled);
    CHECK(scene.camera.forward() == near(glm::vec3(0, grid.anatomical ? 1 : -1, 0)));
    CHECK(scene.camera.upward() == near(glm::vec3(0, 0, 1)));
    CHECK(mean_color(render_reference(scene)).r > 0.05f);
}

TEST_CASE("scene file: the default camera keeps the whole box in view through a turn") {
    const Scene scene = random_scene(GENERATE(range(0, 10)));
    for (const float aspect : {0.4f, 1.0f, 2.5f}) {
        float furthest = 0;
        for (int turn = 0; turn < 36 * 8; ++turn) {
            const Camera camera =
                turned(framing_camera(scene.grid(), aspect), {10 * (turn >> 3), 0});
            const glm::vec3 corner(turn & 1, (turn >> 1) & 1, (turn >> 2) & 1);
            const glm::vec2 off = glm::abs(
                camera.project(transform_point(scene.grid().texture_to_world(), corner), aspect) -
                0.5f);
            furthest = std::max({furthest, off.x, off.y});
        }
        CHECK(furthest == near(0.44f, 0.0601f));
    }
}

TEST_CASE("scene file: it is read the same however it was typed or saved") {
    const Scene untidy = load_text(
        "\xEF\xBB\xBF{\r\n\r\n // mine\r\n\t\"Volume\" : \"v.nrrd\",\r\n"
        "\"MODE\": \"MIP\", \"Lighting\": {\"Ambient\": 5e-1}}\r\n\r\n");
    CHECK(describe(untidy) ==
          describe(load_keys(R"("mode": "mip", "lighting": {"ambient": 0.5})")));
    CHECK(untidy.lighting.enabled);
}

TEST_CASE("scene file: each fault names the file, the key and the cause") {
    CHECK(refusal(R"("tresh_old": 3)") ==
          containing("scene.json: unknown key 'tresh_old'; did you mean 'threshold'?"));
    CHECK(refusal(R"("camera": {"fow": 3})") == containing("did you mean 'camera.fov'?"));
    CHECK(refusal(R"("camera": {"fov": 30, "height": 3})") == containing("either fov or height"));
    CHECK(refusal(R"("camera": {"eye": [0, 0, 9], "target": [0, 0, 0]})") ==
          containing("`up` points along"));
    CHECK(refusal(R"("step": 0.001)") == containing("step: 0.001 is below the limit of 0.01"));
    CHECK(refusal(R"("step": "0,5")") == containing("step: expected a number"));
    CHECK(refusal(R"("step": 1, "Step": 2)") == containing("'step' is given twice"));
    CHECK(refusal(R"("size": [16385, 2])") == containing("above the limit of 16384"));
    CHECK(refusal(R"("size": [2.5, 2])") == containing("whole numbers"));
    CHECK(refusal(R"("transfer": [[0, 255, 0, 0, 1]])") ==
          containing("transfer: row 1: r, g, b and opacity"));
    CHECK(refusal(R"("transfer": [[5, 1, 0, 0, 1], [2, 1, 0, 0, 1]])") ==
          containing("row 2: its value 2 is below"));
    CHECK(refusal(R"("transfer": "ct_bones")") == containing("did you mean 'ct_bone'?"));
    CHECK(refusal(R"("clip": [{"sphere": {"centre": [0, 0, 0], "radius": 1}}])") ==
          containing("did you mean 'center'?"));
    CHECK(refusal(R"("isosurfaces": [{"color": [1, 1, 1]}])") ==
          containing("entry 1: the key 'value' is missing"));
    CHECK(refusal(R"("meshes": [{"file": "tool.obj"}])") == containing("tool.obj: no such file"));
    CHECK(refusal(R"("step": 1,)") == containing("line 1"));
    CHECK(refusal(R"("clip": )" + std::string(100'000, '[')) == containing("64 levels"));
    CHECK(refusal(std::string(17 << 20, ' ')) == containing("over 16 MB"));
    CHECK(error_of([] { load_text(std::string("\xFF\xFE{\0}\0", 6)); }) ==
          containing("save it as UTF-8"));
    CHECK(error_of([] { load_text("{}"); }) == containing("needs the key 'volume'"));
}

TEST_CASE("scene file: a transfer function may be a preset's name, or a file beside the scene") {
    CHECK(load_keys(R"("transfer": "CT_Bone")").transfer(0).a == 0);
    CHECK(load_keys(R"("transfer": "mine.json")").transfer.points.at(0).value == 5);
    for (const std::string& name : preset_names())
        CHECK(load_preset(name, {}, lopsided_volume()).points.size() > 1);
}

TEST_CASE("settings: any scene survives being written as text and read back") {
    std::setlocale(LC_ALL, "de_DE.UTF-8");  // A decimal comma, where that locale is installed.
    const Scene scene = random_scene(GENERATE(range(0, 25)));
    Scene original = scene, copy = default_scene(*scene.volume);
    copy.volume = scene.volume;
    const Settings settings = scene_settings(copy);
    for (const std::string& assignment : current_assignments(scene_settings(original))) {
        apply_assignment(settings, assignment);
    }
    std::setlocale(LC_ALL, "C");
    copy.window.suggested_for_average = scene.window.suggested_for_average;
    const bool same = copy == scene;
    CHECK(same);
}

TEST_CASE("settings: docs/scene-file.md describes every key") {
    Scene scene = default_scene(lopsided_volume());
    const std::string page = read_text(course_folder() / "docs/scene-file.md");
    for (const Setting& setting : scene_settings(scene)) {
        INFO(setting.name);
        CHECK(page.find("`" + split(setting.name, ".").back() + "`") != std::string::npos);
    }
}

TEST_CASE("camera: a point on a pixel's ray projects back to that pixel") {
    const int seed = GENERATE(range(0, 20));
    Random random(seed);
    const Camera camera = random_scene(seed).camera;
    const glm::vec2 point = random.vector();
    const Ray ray = camera.ray_through(point, 1.7f);
    CHECK(glm::length(ray.direction) == near(1.0f));
    CHECK(camera.project(ray.at(random.number(5, 50)), 1.7f) == near(point));
}

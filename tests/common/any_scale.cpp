// No picture may depend on the unit of the values, on their offset, or on where the volume lies.
#include "base/text.hpp"
#include "rays/reference.hpp"
#include "renderers/headless_renderer.hpp"
#include "scene_file/input.hpp"
#include "scene_file/scene_writer.hpp"
#include "settings/json.hpp"
#include "support/random_scene.hpp"
#include "support/volume_files.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

namespace {

struct Change {
    double scale = 1;   ///< Of the values,
    double offset = 0;  ///< and what is added to them, in widths of their range.
    glm::dvec3 shift{0};
    double zoom = 1;  ///< Of all lengths.
};

/// The same scene in other numbers, by way of its files: floats could not hold it on the way.
Scene changed(const Scene& scene, const Change& change) {
    const TemporaryFolder folder;
    const Grid& grid = scene.grid();
    const auto value = [&](double old) {
        return (old + change.offset * scene.volume->range().width()) * change.scale;
    };
    const auto triple = [](glm::dvec3 v) { return fmt::format("({},{},{})", v.x, v.y, v.z); };
    const glm::dmat3 steps = glm::dmat3(grid.voxel_to_world()) * change.zoom;
    std::string bytes = fmt::format(
        "NRRD0004\ntype: double\ndimension: 3\nsizes: {} {} {}\nendian: little\nencoding: "
        "raw\nspace directions: {} {} {}\nspace origin: {}\n\n",
        grid.size.x, grid.size.y, grid.size.z, triple(steps[0]), triple(steps[1]), triple(steps[2]),
        triple((glm::dvec3(grid.origin) + change.shift) * change.zoom));
    for (const float old : values_of(*scene.volume)) bytes += bytes_of(value(old));
    write_file(folder / "a.nrrd", bytes);

    const std::function<void(Json&, const std::string&, int)> convert = [&](Json& json,
                                                                            const std::string& key,
                                                                            int index) {
        for (const auto& item : json.items()) {
            if (json.is_object()) convert(item.value(), item.key(), 0);
            if (json.is_array()) convert(item.value(), key, std::stoi(item.key()));
        }
        if (!json.is_number()) return;
        const auto is = [&](const char* keys) { return std::ranges::count(split(keys), key) > 0; };
        const double old = json;
        if (is("window threshold value values") || (is("transfer") && index == 0))
            json = value(old);
        if (is("magnitudes") || (is("gradient_opacity") && index == 0))
            json = old * change.scale / change.zoom;
        if (is("eye target position light.position point min max center"))
            json = (old + change.shift[index]) * change.zoom;
        if (is("height radius thickness")) json = old * change.zoom;
    };
    Json keys = parse_json(scene_file_text(scene, {.file = folder / "a.nrrd"}, folder.path()));
    convert(keys, "", 0);
    write_file(folder / "a.json", keys.dump());

    // Saving it and opening it again must lose nothing either.
    const Input input = load_input((folder / "a.json").string());
    write_file(folder / "a.json", scene_file_text(input.scene, input.origin, folder.path()));
    return load_input((folder / "a.json").string()).scene;
}

Volume two_halves(std::uint16_t left, std::uint16_t right) {
    return make_volume<std::uint16_t>(centered_grid({9, 4, 3}, glm::vec3(1)), [&](glm::ivec3 v) {
        return v == glm::ivec3(4, 3, 0) ? 0 : v.x < 4 ? left : right;
    });
}

}  // namespace

TEST_CASE("any scale: random scenes give the same picture in other units and places") {
    const std::string name = GENERATE(from_range(renderer_names()));
    const HeadlessRenderer render(name);
    const Change changes[] = {{.scale = 1e-22},
                              {.scale = 1e28},
                              {.offset = 300},
                              {.offset = -300},
                              {.shift = {5.12e5, -6.7e8, 0.3}},
                              {.shift = {4000, 5000, -6000}},
                              {.scale = 1e-9, .zoom = 1e-6},
                              {.scale = 1e9, .zoom = 1e6}};
    for (int seed = 0; seed < 24; ++seed) {
        const Scene scene = random_scene(seed);
        const Image expected = render_reference(scene);
        for (const Change& change : changes) {
            INFO(name << ", change " << &change - changes << ", seed " << seed << ": "
                      << describe(scene));
            CHECK(psnr(render(changed(scene, change)), expected) > 38);
        }
    }
}

TEST_CASE("any scale: neighbouring values, and values on a jump, get their own colours") {
    const std::string name = GENERATE(from_range(renderer_names()));
    const std::string preintegration = GENERATE("preintegration=off", "preintegration=on");
    INFO(name << " " << preintegration);
    const auto check = [&](const Volume& volume, const std::string& rows) {
        const Image picture = HeadlessRenderer(name)(
            scene_of(volume, {"size=9,1", "camera.eye=0,-50,0", "camera.height=1", preintegration,
                              "transfer=" + rows}));
        CHECK(picture.at(1, 0) == near(glm::vec3(1, 0, 0), 0.01f));
        CHECK(picture.at(7, 0) == near(glm::vec3(0, 1, 0), 0.01f));
    };
    check(two_halves(60000, 60001),
          "[[0,0,0,1,0.5], [59999,0,0,0,0], [60000,1,0,0,1], [60001,0,1,0,1]]");
    check(two_halves(3, 7), "[[0,0,0,1,1], [3,0,0,1,1], [3,1,0,0,1], [7,1,0,0,1], [7,0,1,0,1]]");
}

TEST_CASE("any scale: thousands of rows give the picture of the few that they follow") {
    const std::string name = GENERATE(from_range(renderer_names()));
    const std::string preintegration = GENERATE("preintegration=off", "preintegration=on");
    Scene scene =
        scene_of(lopsided_volume(),
                 {"size=40,30", "step=2", preintegration,
                  "transfer=[[20,0,0,1,0], [90,1,0,0,0.4], [100,0,1,0,0], [250,1,1,0,0.5]]"});
    const Image expected = render_reference(scene);
    const TransferFunction few = std::exchange(scene.transfer, {});
    for (int row = 0; row <= 4000; ++row)
        scene.transfer.points.push_back({row / 16.0f, few(row / 16.0f)});
    CHECK(psnr(HeadlessRenderer(name)(scene), expected) > 50);
}

TEST_CASE("any scale: what floats cannot hold is refused by name") {
    const auto refusal = [](double first, double second) {
        return error_of([&] { Volume(Grid{{2, 1, 1}}, std::vector{first, second}); });
    };
    CHECK(refusal(1e200, 2e200) == containing("scale them down"));
    CHECK(refusal(1e-200, 2e-200) == containing("scale them up"));
    CHECK(refusal(1e9, 1e9 + 100) == containing("subtract their offset"));
    const Volume filled(Grid{{3, 1, 1}},
                        std::vector{2.0, 1e300, 5.0});  // One such number means "no data".
    CHECK(values_of(filled) == std::vector<float>{2, 2, 5});
}

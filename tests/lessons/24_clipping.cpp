#include "base/hash.hpp"
#include "scene/clip_openings.hpp"
#include "support/askew.hpp"
#include "support/edited_scene.hpp"
#include "support/panes.hpp"
#include "ui/overlay.hpp"

using namespace voxlab;

namespace {

const std::string plane = R"({"plane": {"point": [0, 0, 0], "normal": [0, 0, -1]}})";
const std::string box = R"({"box": {"min": [-10, -12, -8], "max": [12, 9, 10]}})";
const std::string sphere = R"({"sphere": {"center": [0, 0, 0], "radius": 13}})";
const std::string slab = R"({"slab": {"point": [0, 0, 0], "normal": [0, 0, -2], "thickness": 8}})";

std::string clip_key(const std::string& shapes) {
    return R"("clip": [)" + shapes + "]";
}

/// A window in which a world unit is five pixels, with x to the right and z up.
struct FromTheFront {
    explicit FromTheFront(const std::string& shape)
        : file(lopsided_volume(),
               {lopsided_transfer, clip_key(shape),
                R"("size": [300, 300], "camera": {"eye": [0, -99, 0], "height": 60})"}),
          window("24", {file.path(), "handles=on"}) {}

    /// The shape after a drag between two places (x, z). The handles are in its picture too.
    template <class Shape>
    Shape drag(glm::vec2 from, glm::vec2 to) {
        const auto pixel = [](glm::vec2 place) {
            return glm::ivec2(150.0f + glm::vec2(5, -5) * place);
        };
        window.drag(pixel(from), pixel(to));
        return std::get<Shape>(edited_scene(window, file, "clip", 19).clip.at(0));
    }

    SceneFile file;
    LessonOnScreen window;
    float reach = 0.55f * lopsided_volume().grid().radius();
};

}  // namespace

TEST_CASE("24: the chapter is up to date") {
    check_chapter("24");
}

TEST_CASE("24: each shape, and all at once, agree with the reference") {
    const std::string shapes[] = {plane, box, sphere, slab,
                                  plane + "," + box + "," + sphere + "," + slab};
    const char* styles[] = {R"("lighting": true, "cut_faces": true)", R"("lighting": true)",
                            R"("mode": "mip")",
                            R"("mode": "isosurface", "lighting": true, "cut_faces": true,
                               "isosurfaces": [{"value": 30, "opacity": 0.5}, {"value": 90, "color": [1, 0, 0], "opacity": 0.6}])"};
    const int seed = GENERATE(range(0, 12));
    INFO("seed " << seed);
    const Volume askew = askew_volume(seed);
    Grid grid = askew.grid();
    grid.origin -= grid.center();  // where the shapes are
    const SceneFile file({grid, askew.stored()}, {lopsided_view, lopsided_transfer,
                                                  clip_key(shapes[seed % 5]), styles[seed % 4]});
    CHECK(mean_color(render_reference(file.load())) != glm::vec3(0));
    CHECK(agreement_with_reference("24", file) > 40);
}

TEST_CASE("24: a ray is as opaque as the length that the shapes leave of it") {
    // Straight down through 41 voxels, five to the side of the sphere's centre.
    const SceneFile file(
        uniform_volume({31, 29, 41}, 1),
        {R"("size": [1, 1], "transfer": [[0, 1, 1, 1, 0.05]], "step": 3)",
         R"("camera": {"eye": [5, 0, 90], "target": [5, 0, 0], "up": [0, 1, 0]})"});
    const std::pair<std::string, float> lengths[] = {
        {plane, 20.5f}, {box, 18}, {sphere, 24}, {slab, 8}, {plane + "," + sphere, 12}};
    for (const auto& [shapes, length] : lengths) {
        const Image picture = lesson_picture("24", {file.path(), "clip=[" + shapes + "]"});
        CHECK(middle_pixel(picture).r == near(1 - glm::pow(0.95f, length), rounding));
    }
}

TEST_CASE("24: a cut through noise is blotchy by the gradient, and even by its own normal") {
    const Volume noisy = make_volume(centered_grid({25, 41, 23}, glm::vec3(1)), random_at);
    const SceneFile file(
        noisy,
        {R"("size": [12, 12], "camera": {"eye": [0, -90, 0], "height": 12})",
         R"("transfer": [[0, 1, 1, 1, 1]], "lighting": {"ambient": 0, "diffuse": 1, "specular": 0})",
         clip_key(R"({"plane": {"point": [0, 0, 0], "normal": [3, 4, 0]}})")});
    const Image even({12, 12}, glm::vec3(0.8f));
    CHECK(psnr(lesson_picture("24", {file.path(), "cut_faces=on"}), even) > 50);
    CHECK(psnr(lesson_picture("24", {file.path(), "cut_faces=off"}), even) < 15);
}

TEST_CASE("24: each shape that is chosen, alone or in its pane, cuts as the reference does") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, clip_key(plane)});
    const std::vector<Image> panes = panes_of("24", {file.path(), "view=shapes"}, 4);
    Scene scene = file.load();
    const std::vector<ClipShape> shapes = opening_shapes(scene.grid(), scene.camera);
    const char* names[] = {"shape=plane", "shape=box", "shape=sphere", "shape=slab"};
    for (int i = 0; i < 4; ++i) {
        INFO(names[i]);
        scene.clip = {shapes[i]};
        CHECK(psnr(panes[i], reference_pane(scene)) > 40);
        CHECK(psnr(as_pane("24", {file.path(), "shape=none", names[i]}), panes[i]) > 55);
    }
    scene.clip.clear();
    CHECK(psnr(as_pane("24", {file.path(), "shape=none"}), reference_pane(scene)) > 40);
    CHECK(agreement_with_reference("24", file, {"shape=plane"}) > 40);  // It keeps the one it has.
}

TEST_CASE("24: the faces are lit by the gradient on the left, and by their normal on the right") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, clip_key(plane),
                                             R"("lighting": true)"});
    const std::vector<Image> panes = panes_of("24", {file.path(), "view=faces"}, 2);
    Scene scene = file.load();
    CHECK(psnr(panes[0], reference_pane(scene)) > 45);
    scene.cut_faces = true;
    CHECK(psnr(panes[1], reference_pane(scene)) > 45);
}

TEST_CASE("24: a sphere has an orange handle at its centre, and the plain lesson shows it too") {
    const SceneFile file(lopsided_volume(),
                         {lopsided_view, clip_key(sphere), R"("transfer": [[0, 0, 0, 0, 0]])"});
    CHECK(lesson_picture("24", {file.path(), "handles=off"}) == Image({96, 72}));
    const Image with_handles = lesson_picture("24", {file.path(), "handles=on"});
    CHECK(middle_pixel(with_handles) == near(glm::vec3(ink::orange), 0.02f));
    CHECK(lesson_picture("24", {file.path(), "--plain"}) == with_handles);
}

TEST_CASE("24: in the window, a plane tilts and slides, and a drag elsewhere turns the camera") {
    FromTheFront view(plane);
    const float lever = 0.7f * view.reach;
    CHECK(view.drag<ClipPlane>({0, lever}, {9, 12}).normal ==
          near(glm::vec3(-0.6f, 0, -0.8f), 0.02f));
    CHECK(view.drag<ClipPlane>({0, 0}, {0, -10}).point == near(glm::vec3(-4.8f, 0, -6.4f), 0.3f));
    CHECK_FALSE(view.window.program().output_so_far() == containing("camera"));

    view.window.drag({20, 20}, {60, 20});
    view.window.screenshot();
    CHECK(view.window.program().output_so_far() == containing("camera.eye"));
}

TEST_CASE("24: in the window, a box's faces move one by one, and its middle moves them all") {
    FromTheFront view(box);
    CHECK(view.drag<ClipBox>({1, 1}, {3, -2}).min == near(glm::vec3(-8, -12, -11), 0.3f));
    CHECK(view.drag<ClipBox>({14, -2}, {6, 4}).max == near(glm::vec3(6, 9, 7), 0.3f));
    CHECK(view.drag<ClipBox>({-1, -11}, {-1, -15}).min == near(glm::vec3(-8, -12, -15), 0.3f));
}

TEST_CASE("24: in the window, a sphere moves and grows") {
    FromTheFront view(sphere);
    CHECK(view.drag<ClipSphere>({0, 0}, {-6, 4}).center == near(glm::vec3(-6, 0, 4), 0.3f));
    CHECK(view.drag<ClipSphere>({7, 4}, {11, 0}).radius == near(17.0f, 0.3f));
}

TEST_CASE("24: in the window, a slab thickens, slides and tilts") {
    FromTheFront view(slab);
    CHECK(view.drag<ClipSlab>({view.reach, 4}, {view.reach, 7}).thickness == near(14.0f, 0.5f));
    CHECK(view.drag<ClipSlab>({0, 0}, {4, -5}).point == near(glm::vec3(0, 0, -5), 0.3f));
    CHECK(view.drag<ClipSlab>({0, 0.7f * view.reach - 5}, {-12, -5}).normal ==
          near(glm::vec3(1, 0, 0), 0.03f));
}

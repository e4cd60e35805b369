#include "support/askew.hpp"
#include "support/edited_scene.hpp"
#include "support/panes.hpp"
#include "volume/joint_histogram.hpp"

using namespace voxlab;

namespace {

constexpr const char* two_widgets = R"("transfer_2d": [
    {"shape": "triangle", "values": [20, 110], "magnitudes": [0, 20], "color": [0, 0.5, 1], "opacity": 0.3},
    {"shape": "rectangle", "values": [120, 200], "magnitudes": [8, 25], "color": [1, 0.3, 0], "opacity": 0.4}])";

/// The middle pixel of a ray that runs along x through 20 voxels of value 100 and slope 5.
glm::vec3 on_a_slope(const std::vector<std::string>& changes) {
    const Volume ramp =
        make_volume(centered_grid({20, 21, 5}, {1, 2, 1}), [](glm::ivec3 v) { return 10 * v.y; });
    const SceneFile file(ramp,
                         {R"("size": [1, 1], "camera": {"eye": [50, 0, 0], "target": [0, 0, 0]})",
                          R"("transfer": [[0, 1, 1, 1, 0.1]])"});
    Arguments arguments = changes;
    arguments.push_back(file.path());
    return middle_pixel(lesson_picture("22", arguments));
}

}  // namespace

TEST_CASE("22: the chapter is up to date") {
    check_chapter("22");
}

TEST_CASE("22: every form agrees with the reference") {
    const char* factor = R"("gradient_opacity": [[5, 0], [30, 1]])";
    const std::vector<std::string> forms[] = {{}, {factor}, {two_widgets}, {two_widgets, factor}};
    const int seed = GENERATE(range(0, 6));
    std::vector<std::string> keys = forms[(seed + 2) % 4];
    keys.emplace_back(seed < 4 ? R"("lighting": true)" : R"("step": 1.3)");
    INFO("seed " << seed);
    CHECK(agreement_with_reference("22", askew_scene(seed, seed == 4 ? 12 : 70, keys)) > 40);
}

TEST_CASE("22: the table is read at value and magnitude, and the separable form multiplies") {
    const auto widget = [](const char* magnitudes) {
        return fmt::format(
            R"(transfer_2d=[{{"shape":"rectangle","values":[90,110],"magnitudes":{},"opacity":0.1}}])",
            magnitudes);
    };
    const float whole = 1 - glm::pow(0.9f, 20.0f);
    CHECK(on_a_slope({widget("[4,6]")}).r == near(whole, rounding));
    CHECK(on_a_slope({widget("[9,11]")}).r == 0);  // where it would be with the spacing ignored
    CHECK(on_a_slope({widget("[9,11]"), "form=value"}).r == near(whole, rounding));
    CHECK(on_a_slope({"form=separable", "ramp=0,20"}).r ==
          near(1 - glm::pow(0.975f, 20.0f), rounding));
    CHECK(on_a_slope({"form=separable", "ramp=20,0"}).r ==
          near(1 - glm::pow(0.925f, 20.0f), rounding));
}

TEST_CASE("22: a widget tells steel's surface from aluminium, where a 1D function cannot") {
    // Along y: a plate of steel on the left and one of aluminium on the right, both in air.
    const Volume plates = make_volume(centered_grid({20, 20, 4}, glm::vec3(1)), [](glm::ivec3 v) {
        return (v.x < 10 ? 230 : 110) * glm::smoothstep(8.6f, 11.4f, static_cast<float>(v.y));
    });
    const SceneFile file(
        plates,
        {R"("size": [2, 1], "camera": {"eye": [0, -50, 0], "height": 10}, "step": 0.1)",
         R"("transfer": [[99, 1, 1, 1, 0], [100, 1, 1, 1, 1], [130, 1, 1, 1, 1], [131, 1, 1, 1, 0]])",
         R"("transfer_2d": [{"shape": "rectangle", "values": [100, 130], "magnitudes": [70, 120]}])"});
    CHECK(lesson_picture("22", {file.path(), "form=value"}) == Image({2, 1}, glm::vec3(1)));
    const Image table = lesson_picture("22", {file.path()});
    CHECK(table.at(0, 0).r > 0.95f);
    CHECK(table.at(1, 0).r == 0);
}

TEST_CASE("22: the three forms stand side by side, and the plain lesson draws the table") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, two_widgets});
    const std::vector<Image> panes = panes_of("22", {file.path(), "view=forms", "ramp=5,30"}, 3);
    Scene scene = file.load();
    CHECK(psnr(panes[2], reference_pane(scene)) > 40);
    scene.transfer_2d = {};
    CHECK(psnr(panes[0], reference_pane(scene)) > 40);
    scene.gradient_opacity = {{{5, 0}, {30, 1}}};
    CHECK(psnr(panes[1], reference_pane(scene)) > 40);
    CHECK(agreement_with_reference("22", file, {"--plain"}) > 40);
}

TEST_CASE("22: the histogram stands beside the picture, with the widgets if they are in use") {
    const SceneFile file(lopsided_volume(), {lopsided_view, lopsided_transfer, two_widgets});
    for (const std::string form : {"form=table", "form=value"}) {
        INFO(form);
        const Image both =
            lesson_picture("22", {file.path(), form, "view=histogram", "--size", "400x168"});
        CHECK(psnr(cut_out(both, {0, 0}, {168, 168}),
                   lesson_picture("22", {file.path(), form, "--size", "168x168"})) > 55);
        const bool has_orange_outline = std::ranges::any_of(
            cut_out(both, {168, 0}, {232, 168}),
            [](glm::vec3 pixel) { return pixel == near(glm::vec3(1, 0.3f, 0), 0.1f); });
        CHECK(has_orange_outline == (form == "form=table"));
    }
}

TEST_CASE("22: in the window, widgets are moved, resized, coloured, added and removed") {
    const SceneFile file(lopsided_volume(), {two_widgets, R"("size": [200, 600])"});
    LessonOnScreen window("22", {file.path()});
    const auto widgets = [&] {
        return edited_scene(window, file, "transfer_2d", 40).transfer_2d.widgets;
    };

    // The histogram's place in the panel, and the two rows below it.
    const Interval xs{220, 500}, ys{370, 194};
    const int buttons = 417, material = 445;
    const JointHistogram histogram = make_joint_histogram(lopsided_volume());
    const auto at = [&](float value, float magnitude) {
        return glm::ivec2(glm::round(glm::vec2(xs.at(histogram.values.fraction(value)),
                                               ys.at(histogram.magnitudes.fraction(magnitude)))));
    };
    const auto check_bounds = [](const Widget& widget, glm::vec2 values, glm::vec2 magnitudes) {
        CHECK(glm::vec2(widget.values.low, widget.values.high) == near(values, 2));
        CHECK(glm::vec2(widget.magnitudes.low, widget.magnitudes.high) == near(magnitudes, 0.7f));
    };

    window.drag(at(160, 16), at(180, 20));
    check_bounds(widgets()[1], {140, 220}, {12, 29});
    window.drag(at(140, 12), at(125, 5));
    check_bounds(widgets()[1], {125, 220}, {5, 29});
    window.drag(at(20, 20), at(40, 26));
    check_bounds(widgets()[0], {40, 110}, {0, 26});

    window.drag({400, material}, {517, material});
    CHECK(widgets()[0].color == glm::vec4(0, 0.5f, 1, 1));
    window.click({223, material});
    window.drag({250, 200}, {260, 210});
    window.click({100, 20});  // closes the colour picker
    CHECK(widgets()[0].color.r > 0.1f);

    window.click({255, buttons});
    window.click({355, buttons});
    const std::vector<Widget> four = widgets();
    REQUIRE(four.size() == 4);
    CHECK(four[2].shape == Widget::Shape::rectangle);
    CHECK(four[3].shape == Widget::Shape::triangle);

    window.click({435, buttons});
    window.click(at(200, 10), 3);
    CHECK(widgets() == std::vector{four[0], four[2]});
}

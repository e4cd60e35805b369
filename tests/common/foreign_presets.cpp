#include "scene_file/presets.hpp"
#include "support/catch.hpp"

using namespace voxlab;

namespace {

TransferFunction preset(const std::string& name, const std::string& text,
                        const std::string& choice = "", float spacing = 1) {
    const TemporaryFolder folder;
    write_file(folder / name, text);
    return load_preset(name + choice, folder.path(),
                       Volume({{2, 1, 1}, glm::vec3(spacing)}, std::vector<float>{100, 300}));
}

}  // namespace

TEST_CASE("presets: Slicer's two curves become one, in the data's own units") {
    const std::string text =
        "1\r\n1\r\n0.9\r\n0.1\r\n0.2\r\n10\r\n4 0 0 100 1\r\n4 0 1 255 1\r\n8 50 1 0 0 150 0 0 "
        "1\r\n";
    const std::string json = R"({"volumeProperties": [{"components": [{
        "scalarOpacity": {"points": [{"x": 0, "y": 0}, {"x": 100, "y": 1}]},
        "rgbTransferFunction": {"points": [{"x": 50, "color": [1, 0, 0]},
                                           {"x": 150, "color": [0, 0, 1]}]}}]}]})";
    for (const TransferFunction& transfer : {preset("a.vp", text), preset("a.vp.json", json)}) {
        CHECK(transfer(25) == near(glm::vec4(1, 0, 0, 0.25f), 1e-6f));
        CHECK(transfer(75) == near(glm::vec4(0.75f, 0, 0.25f, 0.75f), 1e-6f));
        CHECK(transfer(125) == near(glm::vec4(0.25f, 0, 0.75f, 1), 1e-6f));
    }
    CHECK(error_of([&] { preset("a.vp", text.substr(0, text.size() - 4)); }) ==
          containing("a.vp: line 9: promises 8 numbers, but has 7"));
}

TEST_CASE(
    "presets: ParaView's are chosen by name, stretched, and mixed in their own colour space") {
    const std::string two = R"([
        {"Name": "Bent", "RGBPoints": [0, 0, 0, 0, 1, 1, 1, 1], "Points": [0, 0, 0.25, 0, 1, 1, 0.5, 0]},
        {"Name": "Cool to Warm", "ColorSpace": "Diverging",
         "RGBPoints": [0, 0.230, 0.299, 0.754, 1, 0.706, 0.016, 0.150]}])";
    CHECK(preset("a.json", two, "#bent")(150) == near(glm::vec4(0.25f, 0.25f, 0.25f, 0.5f), 1e-4f));

    // From the table in Moreland, "Diverging Color Maps for Scientific Visualization", 2009.
    const TransferFunction diverging = preset("a.json", two, "#Cool to Warm");
    CHECK(glm::vec3(diverging(150)) == near(glm::vec3(141, 176, 254) / 255.0f, 0.01f));
    CHECK(glm::vec3(diverging(200)) == near(glm::vec3(221, 221, 221) / 255.0f, 0.01f));
    CHECK(error_of([&] { preset("a.json", two); }) == containing("holds 2 presets"));
}

TEST_CASE("presets: Slicer's opacities are those of a millimetre, whatever the spacing") {
    const std::string text = "1\n0\n1\n0.2\n0\n1\n4 0 0 100 0.9\n4 0 1 255 1\n4 0 1 1 1\n";
    for (const float spacing : {0.25f, 1.0f, 3.0f}) {
        const TransferFunction transfer = preset("a.vp", text, "", spacing);
        for (const float value : {5.0f, 37.0f, 81.0f, 100.0f}) {
            const float through_a_millimetre = std::pow(1 - transfer(value).a, 1 / spacing);
            CHECK(through_a_millimetre == Approx(1 - 0.009f * value).margin(0.03));
        }
    }
}

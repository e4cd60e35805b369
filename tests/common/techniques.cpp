// The six techniques that the viewer compares.
#include "renderers/techniques.hpp"

#include "launch/headless.hpp"
#include "support/catch.hpp"
#include "support/random_scene.hpp"
#include "support/volumes.hpp"

using namespace voxlab;

namespace {

Image drawn_in_bands(Techniques& techniques, Technique technique, const Scene& scene) {
    Framebuffer picture;
    Frame frame = picture.frame(scene.size);
    for (const Rows band : {Rows{0, 21}, Rows{21, scene.size.y}}) {
        frame.band = band;
        techniques.draw(technique, frame, scene);
    }
    return picture.frame().read();
}

}  // namespace

TEST_CASE("techniques: each draws the reference's picture, as closely as its method allows") {
    const HeadlessContext context(Pipeline::core);
    Techniques techniques;
    const Scene scene = SceneFile(lopsided_volume(), {lopsided_view, lopsided_transfer}).load();
    const Image expected = render_reference(scene);
    const std::pair<Technique, float> least_decibels[] = {
        {Technique::stacks, 38},
        {Technique::slices, 45},
        {Technique::splatting, 32},
        {Technique::reference, 99},
        {CpuRenderer::is_built() ? Technique::cpu : Technique::fastest,
         CpuRenderer::is_built() ? 55 : 50},
        {Technique::gpu, 50}};
    for (const auto& [technique, least] : least_decibels) {
        INFO(technique_names()[static_cast<int>(technique)]);
        CHECK(psnr(drawn_in_bands(techniques, technique, scene), expected) > least);
    }
}

TEST_CASE("techniques: what one cannot draw is named and left out, and the rest it can draw") {
    Scene lit =
        scene_of(lopsided_volume(), {"lighting=on", "jitter=on", R"(meshes=[{"value": 50}])"});
    const HeadlessContext context(Pipeline::core);
    CHECK(resolved(Technique::fastest, lit) == Technique::gpu);
    CHECK(leave_out_for(Technique::gpu, lit).empty());
    CHECK(leave_out_for(Technique::cpu, lit) == std::vector<std::string>{"meshes"});
    CHECK(leave_out_for(Technique::splatting, lit) == std::vector<std::string>{"jitter"});
    CHECK(leave_out_for(Technique::stacks, lit) == std::vector<std::string>{"lighting"});

    Techniques techniques;
    for (int seed = 0; seed < 30; ++seed) {
        Scene scene = random_scene(seed);
        const Technique technique = seed % 2 == 0 ? Technique::slices : Technique::splatting;
        leave_out_for(technique, scene);
        CHECK_NOTHROW(drawn_in_bands(techniques, technique, scene));
    }
}

// The six techniques that the viewer compares.
#include "renderers/techniques.hpp"

#include "app/stage.hpp"
#include "cpu/cpu_renderer.hpp"
#include "gl/framebuffer.hpp"
#include "gl/headless.hpp"
#include "rays/reference.hpp"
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
        techniques[resolved(technique, scene)].draw(frame, scene);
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

TEST_CASE("techniques: a feature that none has learnt is refused or named by all") {
    const HeadlessContext context(Pipeline::core);
    Scene scene = scene_of(lopsided_volume(), {"size=8,8"});
    scene.more_layers.push_back(static_cast<const Layer&>(scene));
    for (int i = 1; i < std::ssize(technique_names()); ++i) {
        const auto technique = static_cast<Technique>(i);
        CHECK(error_of([&] { make_renderer(technique)->render(scene); }) ==
              containing("layers: this renderer does not"));
        Scene less = scene;
        CHECK(leave_out_for(technique, less) == std::vector<std::string>{"layers"});
        CHECK(less.more_layers.empty());
    }
}

TEST_CASE("techniques: a picture of several passes is refined until the last has drawn every row") {
    /// Red counts how often each row has been drawn, and green is the pass.
    struct Counting : RendererInMemory, Drawable {
        Counting() : RendererInMemory(1) {}
        Features features() const override { return {}; }
        int passes(const Scene& /*scene*/) const override { return passes(); }
        int passes() const override { return 3; }
        bool draws_in_bands() const override { return true; }
        bool wants_draft() const override { return false; }
        void draw(const Frame& frame) override { Renderer::draw(frame, {}); }
        Image draw_rows(const Frame& step, const Scene& /*scene*/) override {
            return make_image({1, step.rows().count()}, [&](glm::ivec2 pixel) {
                return glm::vec3(++times[step.rows().first + pixel.y], step.pass, 0);
            });
        }
        std::array<int, 100> times{};
    };
    const Image expected({1, 100}, {3, 2, 0});
    Scene scene;
    scene.size = expected.size();
    CHECK(Counting().render(scene) == expected);

    const HeadlessContext context(Pipeline::core);
    Counting in_window;
    Stage stage(in_window, Pipeline::core, scene.size);
    stage.finish();
    CHECK(stage.picture().read() == expected);
}

// Lesson 35: pick out some of a picture's light, blur it in a smaller buffer, and add it back.
#include "app/lesson.hpp"
#include "deferred/blur.hpp"
#include "deferred/surfaces.hpp"
#include "props/skyline.hpp"

using namespace voxlab;

class BloomAndGlow : public Lesson {
public:
    BloomAndGlow() {
        settings.add("effect", effect, {"bloom", "glow", "both"}, "Which light is spread");
        settings.add("exposure", exposure, {0.1f, 4, true}, "A factor on all of the scene's light");
        settings.add("threshold", threshold, {0, 4}, "Bloom spreads what is brighter than this");
        settings.add("strength", strength, {0, 4}, "A factor on the halo");
        settings.add("spread", spread, {0.2f, 3, true}, "The blur's sigma, in % of the height");
        settings.add("haze", haze, {0, 1}, "The share of a second blur, about four times as wide");
        settings.add("shrink", shrink, {1, 16}, "How many times narrower the blurred buffer is");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        draw_mesh(city, scene.frame(frame.size));
        select_light(scene.color(), effect);
        add_halo(frame, scene.color(), blur_selected());
    }

protected:
    enum class Effect { bloom, glow, both };  // What is bright, what is marked, or both.

    struct Halo {
        const Texture& narrow;
        const Texture& wide;
    };

    void draw_mesh(const Mesh& mesh, const Frame& target) {
        target.clear(glm::vec4(0));
        const Shader& shader = shaders.use("lib/surface.vert", "35_bloom_and_glow/city.frag");
        set_camera(shader, camera, target);
        shader.set("exposure", exposure);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        mesh.draw();
        glDisable(GL_DEPTH_TEST);
    }

    /// A halo has no fine detail, so its light goes into a smaller buffer, where a blur is cheap.
    void select_light(const Texture& picture, Effect wanted) {
        selected.frame((glm::ivec2(picture.size()) + shrink - 1) / shrink).bind();
        const Shader& shader = shaders.use_screen("35_bloom_and_glow/select.frag");
        shader.set("scene", picture);
        shader.set("shrink", shrink);
        shader.set("threshold", threshold);
        shader.set("bloom", wanted == Effect::glow ? 0 : strength);
        shader.set("glow", wanted == Effect::bloom ? 0 : strength);
        fill_frame();
    }

    Halo blur_selected() {
        // Measured by the picture's height, the halo looks the same in a window of any size.
        const float sigma = spread / 100 * scene.frame().size.y / shrink;
        const Shader& shader = shaders.use_screen("lib/blur.frag");
        const Texture& narrow = narrow_blur.apply(shader, selected.color(), sigma);
        return {narrow, wide_blur.apply(shader, narrow, 4 * sigma)};
    }

    void add_halo(const Frame& frame, const Texture& picture, const Halo& halo) {
        frame.bind();
        const Shader& shader = shaders.use_screen("35_bloom_and_glow/composite.frag");
        shader.set("scene", picture);
        shader.set("narrow", halo.narrow);
        shader.set("wide", halo.wide);
        shader.set("shrink", shrink);
        shader.set("haze", haze);
        fill_frame();
    }

    Mesh city = mesh_of(skyline::model());
    Camera camera = skyline::camera();
    Framebuffer scene{{GL_RGBA16F}, Framebuffer::Depth::with_stencil};  // Floats can pass 1.
    Framebuffer selected;
    Blur narrow_blur{GL_RGBA32F}, wide_blur{GL_RGBA32F};
    Effect effect = Effect::both;
    float exposure = 1, threshold = 1, strength = 1.5f;
    float spread = 0.8f, haze = 0.65f;
    int shrink = 4;
};

int main(int argc, char** argv) {
    return run_lesson<BloomAndGlow>(argc, argv, {"Bloom and glow", Pipeline::core, {960, 560}});
}

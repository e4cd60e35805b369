// Lesson 35: pick out some of a picture's light, blur it in a smaller buffer, and add it back.
#include "app/lesson.hpp"
#include "deferred/blur.hpp"
#include "deferred/surfaces.hpp"
#include "props/skyline.hpp"
#include "scene/orbit.hpp"

using namespace voxlab;

class BloomAndGlow : public Lesson {
public:
    BloomAndGlow() {
        settings.add("view", view_, {"scene", "selected", "halo", "picture", "stages", "compare"},
                     "What to show");
        settings.add("effect", effect_, {"bloom", "glow", "both"}, "Which light is spread")
            .shown_when([this] { return view_ != View::compare; });
        settings.add("exposure", exposure_, {0.1f, 4, true},
                     "A factor on all of the scene's light");
        settings.add("threshold", threshold_, {0, 4}, "Bloom spreads what is brighter than this");
        settings.add("strength", strength_, {0, 4}, "A factor on the halo");
        settings.add("spread", spread_, {0.2f, 3, true}, "The blur's sigma, in % of the height");
        settings.add("haze", haze_, {0, 1}, "The share of a second blur, about four times as wide");
        settings.add("shrink", shrink_, {1, 16}, "How many times narrower the blurred buffer is");
        settings.add("neon_alone", neon_alone_, "The mistake of drawing what glows by itself");
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        if (view_ == View::compare) {
            draw_city(frame.pane(Rect{}.cell(0, 2)));
            for (int i = 0; i < 2; ++i) {
                composite(frame.pane(Rect{}.cell(i, 2)), make_halo(static_cast<Effect>(i)),
                          View::picture);
            }
        } else if (view_ == View::stages) {
            draw_city(frame.pane(Rect{}.cell(0, 2, 2)));
            const Halo halo = make_halo(effect_);
            for (int i = 0; i < 4; ++i)
                composite(frame.pane(Rect{}.cell(i, 2, 2)), halo, static_cast<View>(i));
        } else {
            draw_city(frame);
            composite(frame, make_halo(effect_), view_);
        }
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[] = {"1. Scene", "2. Selected", "3. Blurred", "4. Added"};
        if (view_ == View::stages) {
            for (int i = 0; i < 4; ++i) overlay.pane(Rect{}.cell(i, 2, 2)).caption(titles[i]);
        } else if (view_ == View::compare) {
            overlay.pane(Rect{}.cell(0, 2)).title("Bloom");
            overlay.pane(Rect{}.cell(1, 2)).title("Glow");
        }
    }

private:
    enum class View { scene, selected, halo, picture, stages, compare };
    enum class Effect { bloom, glow, both };

    struct Halo {
        const Texture& narrow;
        const Texture& wide;
    };

    void draw_city(const Frame& frame) {
        const Shader& shader = shaders.use("lib/surface.vert", "35_bloom_and_glow/city.frag");
        set_camera(shader, fitted_to_pane(camera_, frame.aspect()), frame);
        shader.set("exposure", exposure_);
        const auto draw_into = [&](Framebuffer& target, bool marked_only) {
            target.frame(frame.size).clear(glm::vec4(0));
            shader.set("marked_only", marked_only);
            city_.draw();
        };
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        draw_into(scene_, false);
        if (neon_alone_) draw_into(neon_, true);
        glDisable(GL_DEPTH_TEST);
    }

    Halo make_halo(Effect effect) {
        const glm::ivec2 size = scene_.frame().size;
        selected_.frame((size + shrink_ - 1) / shrink_).bind();
        const Shader& select = shaders.use_screen("35_bloom_and_glow/select.frag");
        select.set("scene", scene_.color());
        select.set("marked", (neon_alone_ ? neon_ : scene_).color());
        select.set("shrink", shrink_);
        select.set("threshold", threshold_);
        select.set("bloom", effect == Effect::glow ? 0 : strength_);
        select.set("glow", effect == Effect::bloom ? 0 : strength_);
        fill_frame();

        // Measured by the picture's height, the halo looks the same in a window of any size.
        const float sigma = spread_ / 100 * size.y / shrink_;
        const Shader& blur = shaders.use_screen("lib/blur.frag");
        const Texture& narrow = narrow_.apply(blur, selected_.color(), sigma);
        return {narrow, wide_.apply(blur, narrow, 4 * sigma)};
    }

    void composite(const Frame& frame, const Halo& halo, View stage) {
        frame.bind();
        const Shader& shader = shaders.use_screen("35_bloom_and_glow/composite.frag");
        shader.set("scene", scene_.color());
        shader.set("selected", selected_.color());
        shader.set("narrow", halo.narrow);
        shader.set("wide", halo.wide);
        shader.set("shrink", shrink_);
        shader.set("haze", haze_);
        shader.set("stage", static_cast<int>(stage));
        fill_frame();
    }

    Mesh city_ = mesh_of(skyline::model());
    Camera camera_ = skyline::camera();
    Framebuffer scene_{{GL_RGBA16F}, Framebuffer::Depth::with_stencil};  // Floats can pass 1.
    Framebuffer neon_{{GL_RGBA16F}, Framebuffer::Depth::with_stencil};
    Framebuffer selected_;
    Blur narrow_{GL_RGBA32F};
    Blur wide_{GL_RGBA32F};
    View view_ = View::picture;
    Effect effect_ = Effect::both;
    float exposure_ = 1;
    float threshold_ = 1;
    float strength_ = 1.5f;
    float spread_ = 0.8f;
    float haze_ = 0.65f;
    int shrink_ = 4;
    bool neon_alone_ = false;
};

int main(int argc, char** argv) {
    return run_lesson<BloomAndGlow>(argc, argv, {"Bloom and glow", Pipeline::core, {960, 560}});
}

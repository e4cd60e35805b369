// Lesson 33: first write down what each pixel sees, then let each light visit the pixels near it.
#include <fmt/core.h>

#include <cstdio>

#include "app/lesson.hpp"
#include "base/stopwatch.hpp"
#include "deferred/g_buffer.hpp"
#include "deferred/light_swarm.hpp"
#include "props/hall.hpp"
#include "ui/title_bar.hpp"

using namespace voxlab;

class DeferredShading : public Lesson {
public:
    DeferredShading() {
        settings.add("view", view_,
                     {"deferred", "position", "normal", "color", "gloss", "visits", "forward",
                      "buffers", "both"},
                     "What to show");
        settings.add("lights", count_, {1, 1000, true}, "How many lights there are");
        settings.add("reach", reach_, {0.5f, 4}, "How far each one shines, in metres");
        settings.add("extent", extent_, {0.4f, 1.5f}, "The size of the solid drawn round it");
        settings.add("bulbs", bulbs_, "Show where the lights are");
        settings.add("glass", glass_, "Blend a sheet of glass into the nave");
        settings.add("moving", moving_, "Let time run; the space bar does the same");
        settings.add("time", seconds_, {0, 60, false, any_number}, "In seconds");
        settings.add("race", race_, "Print both methods' times for 10, 100 and 1,000 lights");
        orbit(camera_);
    }

    void draw(const Frame& frame) override {
        glEnable(GL_CULL_FACE);
        if (race_ && !frame.coarse) race(glm::max(frame.size / 2, 1));
        lights_.place(count_, seconds_, reach_, camera_);
        if (view_ == View::buffers) {
            for (int i = 0; i < 6; ++i) show(frame.pane(Rect{}.cell(i, 3, 2)), buffer_view(i));
        } else if (view_ == View::both) {
            show(frame.pane(Rect{}.cell(0, 2)), View::forward);
            show(frame.pane(Rect{}.cell(1, 2)), View::deferred);
        } else {
            show(frame, view_);
        }
    }

    void annotate(const Overlay& overlay) override {
        constexpr const char* titles[] = {"Position", "Normal", "Colour", "Gloss", "Visits", "Lit"};
        if (view_ == View::buffers) {
            for (int i = 0; i < 6; ++i) title_bar(overlay.pane(Rect{}.cell(i, 3, 2)), titles[i]);
        } else if (view_ == View::both) {
            title_bar(overlay.pane(Rect{}.cell(0, 2)), "Forward");
            title_bar(overlay.pane(Rect{}.cell(1, 2)), "Deferred");
        }
    }

    bool advance(float seconds) override {
        if (!moving_ || race_) return false;
        seconds_ += seconds;
        return true;
    }

    bool on_key(char key) override {
        if (key == ' ') moving_ = !moving_;
        return key == ' ';
    }

    bool draws_in_bands() const override { return true; }

private:
    enum class View { deferred, position, normal, color, gloss, visits, forward, buffers, both };

    static View buffer_view(int pane) { return static_cast<View>((pane + 1) % 6); }

    void show(const Frame& frame, View view) {
        if (frame.rows().count() == 0) return;
        frame.clear(view == View::visits ? glm::vec4(0) : ink::paper);
        view == View::forward ? draw_forward(frame) : draw_deferred(frame, view);
        if (bulbs_ && (view == View::forward || view == View::deferred)) {
            use_extents(frame, "33_deferred_shading/bulb.frag", 0.02f / reach_);
            lights_.draw_instances();
        }
        glDisable(GL_DEPTH_TEST);
    }

    void draw_forward(const Frame& frame) {
        const Shader& shader = shaders.use("lib/surface.vert", "33_deferred_shading/forward.frag");
        set_camera(shader, camera_, frame);
        lights_.apply(shader);
        glEnable(GL_DEPTH_TEST);
        draw_meshes();
    }

    void draw_deferred(const Frame& frame, View view) {
        g_buffer_.fill(shaders, frame, camera_, [this] { draw_meshes(); });
        g_buffer_.copy_depth_to(frame);

        const Shader& ambient = shaders.use_screen("33_deferred_shading/show.frag");
        g_buffer_.apply(ambient);
        ambient.set("view", static_cast<int>(view));
        fill_frame();
        if (view == View::deferred || view == View::visits) add_lights(frame, view == View::visits);
    }

    void add_lights(const Frame& frame, bool counting) {
        const Shader& shader = use_extents(frame, "33_deferred_shading/light.frag", extent_);
        g_buffer_.apply(shader);
        shader.set("frame_origin", glm::vec2(frame.origin));
        shader.set("counting", counting);

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);  // Light adds up, in any order.
        glCullFace(GL_FRONT);         // Back faces are there even when the eye is inside, ...
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);  // ... and a surface beyond them is out of reach.
        glDepthMask(GL_FALSE);
        lights_.draw_instances();

        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LESS);
        glCullFace(GL_BACK);
        glDisable(GL_BLEND);
    }

    const Shader& use_extents(const Frame& frame, const char* fragment_shader, float size) {
        const Shader& shader = shaders.use("33_deferred_shading/extent.vert", fragment_shader);
        set_camera(shader, camera_, frame);
        lights_.apply(shader);
        shader.set("size", size);
        return shader;
    }

    void draw_meshes() const {
        hall_.draw();
        if (!glass_) return;
        // Half and half. That is right for lit colours, and nonsense for positions and normals.
        glEnable(GL_BLEND);
        glBlendColor(0, 0, 0, 0.5f);
        glBlendFunc(GL_CONSTANT_ALPHA, GL_CONSTANT_ALPHA);
        sheet_.draw();
        glDisable(GL_BLEND);
    }

    void race(glm::ivec2 size) {
        Framebuffer track({GL_RGBA32F}, Framebuffer::Depth::with_stencil);
        const auto milliseconds = [&](View view, int count) {
            const Stopwatch stopwatch;
            lights_.place(count, seconds_, reach_, camera_);
            show(track.frame(size), view);
            glFinish();  // OpenGL only queues its work.
            return stopwatch.milliseconds();
        };
        for (const View view : {View::forward, View::deferred}) milliseconds(view, 10);  // compiles
        fmt::print("At {} x {} pixels:\n", size.x, size.y);
        for (const int count : {10, 100, 1000}) {
            fmt::print("{:5} lights: forward {:8.1f} ms, deferred {:8.1f} ms\n", count,
                       milliseconds(View::forward, count), milliseconds(View::deferred, count));
        }
        std::fflush(stdout);
        race_ = false;
    }

    Mesh hall_ = mesh_of(hall::model());
    Mesh sheet_ = mesh_of(hall::glass());
    Camera camera_ = hall::camera();
    GBuffer g_buffer_;
    LightSwarm lights_;
    View view_ = View::deferred;
    int count_ = 1000;
    float reach_ = 1.5f;
    float extent_ = 1;
    float seconds_ = 0;
    bool bulbs_ = true;
    bool glass_ = false;
    bool race_ = false;
    bool moving_ = !is_software_driver();  // There, a picture that never rests stays a draft.
};

int main(int argc, char** argv) {
    return run_lesson<DeferredShading>(argc, argv,
                                       {"Deferred shading", Pipeline::core, {960, 560}});
}

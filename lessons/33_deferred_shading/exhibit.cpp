// Lesson 33's figures: what the G-buffer holds, the lights' visits, and forward shading beside it.
#include <fmt/core.h>

#include <cstdio>
#include <utility>

#include "app/exhibit.hpp"
#include "base/stopwatch.hpp"
#include "main.cpp"
#include "ui/title_bar.hpp"

class Exhibit : public DeferredShading {
public:
    Exhibit() {
        settings.add("view", view_,
                     {"deferred", "position", "normal", "color", "gloss", "visits", "forward",
                      "buffers", "both"},
                     "What to show");
        settings.add("bulbs", bulbs_, "Show where the lights are");
        settings.add("glass", glass_, "Blend a sheet of glass into the nave");
        settings.add("moving", moving_, "Let time run; the space bar does the same");
        settings.add("race", race_, "Print both methods' times for 10, 100 and 1,000 lights");
    }

    void draw(const Frame& frame) override {
        if (race_ && !frame.coarse) race(glm::max(frame.size / 2, 1));
        if (view_ == View::buffers) {
            for (int i = 0; i < 6; ++i)
                show_in_pane(frame.pane(Rect{}.cell(i, 3, 2)), buffer_view(i));
        } else if (view_ == View::both) {
            show_in_pane(frame.pane(Rect{}.cell(0, 2)), View::forward);
            show_in_pane(frame.pane(Rect{}.cell(1, 2)), View::deferred);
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
        time += seconds;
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

    /// The lesson's G-buffer lies pixel for pixel under its frame, so that must start at (0, 0).
    void show_in_pane(const Frame& pane, View view) {
        if (pane.rows().count() == 0) return;
        const Frame alone = easel_.frame_like(pane);
        show(alone, view);
        alone.copy_to(pane);
    }

    void show(const Frame& frame, View view) {
        if (view == View::deferred) {
            DeferredShading::draw(frame);
        } else {
            lights.place(light_count, time, reach, camera);
            frame.clear(view == View::visits ? glm::vec4(0) : ink::paper);
            view == View::forward ? draw_forward(frame) : draw_contents(frame, view);
        }
        // Undoes what the lights' pass has set.
        glDepthMask(GL_TRUE);
        glDepthFunc(GL_LESS);
        glCullFace(GL_BACK);
        glDisable(GL_BLEND);
        if (bulbs_ && (view == View::forward || view == View::deferred)) draw_bulbs(frame);
        glDisable(GL_DEPTH_TEST);
    }

    void draw_forward(const Frame& frame) {
        const Shader& shader = shaders.use("lib/surface.vert", "33_deferred_shading/forward.frag");
        set_camera(shader, camera, frame);
        lights.apply(shader);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        draw_meshes();
    }

    void draw_contents(const Frame& frame, View view) {
        fill_g_buffer(frame);
        const Shader& shader = shaders.use_screen("33_deferred_shading/show.frag");
        hand_g_buffer_to(shader);
        shader.set("content", static_cast<int>(view) - static_cast<int>(View::position));
        fill_frame();
        if (view == View::visits) add_lights(frame, "33_deferred_shading/visit.frag");
    }

    void draw_bulbs(const Frame& frame) {
        const Shader& shader =
            shaders.use("33_deferred_shading/extent.vert", "33_deferred_shading/bulb.frag");
        set_camera(shader, camera, frame);
        lights.apply(shader);
        shader.set("size", 0.02f / reach);
        lights.draw_instances();
    }

    void draw_meshes() const override {
        DeferredShading::draw_meshes();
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
            const int own = std::exchange(light_count, count);
            show(track.frame(size), view);
            light_count = own;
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

    Mesh sheet_ = mesh_of(hall::glass());
    Framebuffer easel_{{GL_RGBA32F}, Framebuffer::Depth::with_stencil};
    View view_ = View::deferred;
    bool bulbs_ = true;
    bool glass_ = false;
    bool race_ = false;
    bool moving_ = !is_software_driver();  // There, a picture that never rests stays a draft.
};

VOXLAB_EXHIBIT(Exhibit)

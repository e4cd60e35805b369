// Lesson 21's figures: its passes, its textures, one of its rays, and how it agrees with the CPU.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "probe/inspector.hpp"
#include "probe/probe.hpp"

class Exhibit : public GpuRaycaster {
public:
    explicit Exhibit(const Input& input) : GpuRaycaster(input) {
        settings.add("view", view_, {"picture", "passes", "textures", "difference", "ray"},
                     "What to show");
        settings.add("slice", slice_, {0, 1}, "The height of the slice through the 3D textures")
            .shown_when([this] { return view_ == View::textures; });
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        if (view_ == View::picture) cast_rays(frame);
        if (view_ == View::passes) show_passes(frame);
        if (view_ == View::textures) show_textures(frame);
        if (view_ == View::difference) compare_with_cpu(frame);
        if (view_ == View::ray) cast_rays(frame.pane(half(0)));
    }

    void annotate(const Overlay& overlay) override {
        const std::vector<std::string> titles[] = {
            {},
            {"Pass 1: entry", "Pass 2: exit", "Pass 3: march"},
            {"Intensity", "Gradient", "Transfer"},
            {"GPU", "CPU", fmt::format("Difference × {}", magnification)},
            {}};
        int pane = 0;
        for (const std::string& title : titles[static_cast<int>(view_)]) {
            overlay.pane(third(pane++)).title(title);
        }
        if (view_ == View::difference) {
            overlay.pane(third(2)).caption(fmt::format("PSNR {:.0f} dB", agreement_));
        }
        if (view_ == View::ray) show_ray(overlay);
    }

    bool on_pointer(const Pointer& pointer) override {
        probe_.follow(pointer, half(0));
        return false;
    }

    bool on_key(char key) override {
        probe_.on_key(key);
        return false;
    }

    bool draws_in_bands() const override { return view_ != View::difference; }

private:
    enum class View { picture, passes, textures, difference, ray };
    static constexpr float magnification = 50;

    static Rect half(int index) { return Rect{}.cell(index, 2); }
    static Rect third(int index) { return Rect{}.cell(index, 3); }

    void cast_rays(const Frame& frame) { GpuRaycaster::draw(frame); }

    void show_passes(const Frame& frame) {
        cast_rays(frame.pane(third(2)));
        draw_texture(frame.pane(third(0)), box.entry(), GL_NEAREST);
        draw_texture(frame.pane(third(1)), box.exit(), GL_NEAREST);
    }

    void show_textures(const Frame& frame) {
        const Shader& shader = shaders.use_screen("21_gpu_raycaster/textures.frag");
        uniforms.apply(shader, scene);
        const glm::vec3 extent = scene.grid().extent();
        shader.set("slice", slice_);
        shader.set("stretch", frame.pane(third(0)).aspect() * extent.y / extent.x);
        for (int pane = 0; pane < 3; ++pane) {
            frame.pane(third(pane)).bind();
            shader.set("pane", pane);
            fill_frame();
        }
    }

    void compare_with_cpu(const Frame& frame) {
        const Frame left = frame.pane(third(0));
        cast_rays(left);
        const Image gpu = left.read();
        const Image cpu = render_reference(scene_for(left));
        agreement_ = psnr(gpu, cpu);
        draw_image(frame.pane(third(1)), cpu);
        draw_image(frame.pane(third(2)), difference(gpu, cpu, magnification));
    }

    /// A shader cannot tell what it met on its way, so the CPU casts the same ray again.
    void show_ray(const Overlay& overlay) const {
        const Overlay picture = overlay.pane(half(0));
        const RaySamples samples(scene, probe_.ray(scene.camera, picture));
        probe_.mark(picture, ink::green);
        inspect_ray(overlay.pane(half(1)), scene, trace_ray(scene, samples, opaque_enough));
    }

    View view_ = View::picture;
    float slice_ = 0.53f;
    float agreement_ = 0;
    Probe probe_{settings, {0.5f, 0.6f}, [this] { return view_ == View::ray; }};
};

VOXLAB_EXHIBIT(Exhibit)

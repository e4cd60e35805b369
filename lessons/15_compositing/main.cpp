// Lesson 15: every sample glows and absorbs. Gather them back to front, or front to back.
#include "gl/framebuffer.hpp"
#include "probe/inspector.hpp"
#include "probe/probe.hpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"
#include "views.hpp"
#include "volume_app/volume_lesson.hpp"
#include "wedge.hpp"

using namespace voxlab;

struct Compositor {
    TransferFunction transfer;
    bool corrected = true;
    float opaque_enough = 1;

    /// The light that a sample's segment sends out (rgb), and the share that it stops (a).
    glm::vec4 layer_of(const Sample& sample) const {
        const glm::vec4 material = transfer(sample.value);
        if (material.a == 0) return glm::vec4(0);
        const float alpha = corrected ? 1 - std::pow(1 - material.a, sample.thickness) : material.a;
        return {alpha * glm::vec3(material), alpha};
    }

    /// Follows the light: each layer dims what comes from behind it, and adds its own.
    glm::vec3 back_to_front(const RaySamples& samples, glm::vec3 background) const {
        glm::vec3 light = background;
        for (int i = samples.count() - 1; i >= 0; --i) {
            const glm::vec4 here = layer_of(samples[i]);
            light = glm::vec3(here) + (1 - here.a) * light;
        }
        return light;
    }

    /// Follows the gaze: each layer counts for as much as those before it let through.
    glm::vec3 front_to_back(const RaySamples& samples, glm::vec3 background) const {
        glm::vec4 gathered(0);
        for (const Sample& sample : samples) {
            gathered += (1 - gathered.a) * layer_of(sample);
            if (gathered.a > opaque_enough) break;  // early termination
        }
        return glm::vec3(gathered) + (1 - gathered.a) * background;
    }
};

/// How far the sum along the wedge's ray is from the integral.
float wedge_error(float step, bool corrected, float opaque_enough) {
    const Scene fog = wedge::scene(step);
    const Compositor compositor{fog.transfer, corrected, opaque_enough};
    const float sum = compositor.front_to_back({fog, wedge::ray}, glm::vec3(0)).r;
    return std::abs(sum - wedge::exact_brightness());
}

class Compositing : public VolumeLesson {
public:
    explicit Compositing(const Input& input)
        : VolumeLesson(input, {"step", "transfer"}),
          view_(input.is_scene_file ? View::picture : View::ray) {
        settings.add("view", view_, {"picture", "ray", "orders", "error"}, "What to show");
        settings.add("order", order_, {"front_to_back", "back_to_front"}, "Which end comes first")
            .shown_when([this] { return view_ == View::picture || view_ == View::ray; });
        settings.add("corrected", corrected_, "Fit each opacity to its segment's length");
        settings.add("opaque_enough", opaque_enough_, {0.5f, 1}, "Front to back, a ray ends here");
        if (!input.is_scene_file && spans_hounsfield_units(*scene.volume)) {
            scene.transfer = load_preset("ct_glass", {}, *scene.volume);
        }
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        if (view_ == View::picture) cast_rays(frame, order_);
        if (view_ == View::ray) cast_rays(frame.pane(beside_graphs), order_);
        if (view_ == View::orders)
            compare_orders(frame, std::bind_front(&Compositing::cast_rays, this));
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::ray) plot_ray(overlay);
        if (view_ == View::error) plot_errors(overlay, wedge_error, opaque_enough_);
        if (view_ == View::orders) name_orders(overlay);
    }

    bool on_pointer(const Pointer& pointer) override {
        probe_.follow(pointer, beside_graphs);
        return false;
    }

    bool on_key(char key) override {
        probe_.on_key(key);
        return false;
    }

private:
    enum class View { picture, ray, orders, error };

    void cast_rays(const Frame& frame, Order order) const {
        const Scene shown = scene_for(frame);
        const Compositor compositor{shown.transfer, corrected_, opaque_enough_};
        draw_pixels(frame, [&](glm::vec2 point) {
            const RaySamples samples(shown, shown.camera.ray_through(point, shown.aspect()));
            return order == Order::front_to_back
                       ? compositor.front_to_back(samples, shown.background)
                       : compositor.back_to_front(samples, shown.background);
        });
    }

    void plot_ray(const Overlay& overlay) const {
        const Overlay picture = overlay.pane(beside_graphs);
        probe_.mark(picture, ink::green);
        const RaySamples samples(scene, probe_.ray(scene.camera, picture));
        const Compositor compositor{scene.transfer, corrected_};
        const RayTrace trace =
            trace_ray(scene, samples, order_ == Order::front_to_back ? opaque_enough_ : 1,
                      [&](const Sample& sample) { return compositor.layer_of(sample); });
        inspect_ray(overlay.pane(graphs), scene, trace, {.picks = false});
    }

    View view_;
    Order order_ = Order::front_to_back;
    bool corrected_ = true;
    float opaque_enough_ = 0.998f;
    Probe probe_{settings, {0.56f, 0.63f}, [this] { return view_ == View::ray; }};
};

int main(int argc, char** argv) {
    return run_lesson<Compositing>(argc, argv, {"Compositing", Pipeline::core, {1000, 540}});
}

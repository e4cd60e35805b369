// Lesson 15's figures: one ray, the two orders, the sum against the integral, and the mistake of
// leaving out opacity correction.
#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "probe/inspector.hpp"
#include "probe/probe.hpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"
#include "ui/plot.hpp"
#include "wedge.hpp"

class Exhibit : public Compositing {
public:
    explicit Exhibit(const Input& input)
        : Compositing(input), view_(input.is_scene_file ? View::picture : View::ray) {
        settings.add("view", view_, {"picture", "ray", "orders", "error"}, "What to show");
        settings.find("order")->shown_when(
            [this] { return view_ == View::picture || view_ == View::ray; });
        settings.add("corrected", corrected_, "Fit each opacity to its segment's length");
        if (!input.is_scene_file && spans_hounsfield_units(*scene.volume)) {
            scene.transfer = load_preset("ct_glass", {}, *scene.volume);
        }
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        if (view_ == View::picture) Compositing::draw(frame);
        if (view_ == View::ray) Compositing::draw(frame.pane(beside_graphs));
        if (view_ == View::orders) compare_orders(frame);
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::ray) plot_ray(overlay);
        if (view_ == View::error) plot_errors(overlay);
        if (view_ != View::orders) return;
        overlay.pane(third(0)).title("Back to front");
        overlay.pane(third(1)).title("Front to back");
        overlay.pane(third(2)).title("Difference × 50");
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

    /// In the view `ray`: the picture, and the two graphs.
    static constexpr Rect beside_graphs{{0, 0}, {0.48f, 1}}, graphs{{0.48f, 0}, {1, 1}};
    static Rect third(int index) { return Rect{}.cell(index, 3); }

    float alpha_of(float opacity, float thickness) const override {
        return corrected_ ? Compositing::alpha_of(opacity, thickness) : opacity;
    }

    void compare_orders(const Frame& frame) {
        // Both are cast in one pane, since thirds of a frame can differ by a pixel.
        const Frame left = frame.pane(third(0));
        const Order chosen = std::exchange(order, Order::front_to_back);
        Compositing::draw(left);
        const Image forwards = left.read();
        order = Order::back_to_front;
        Compositing::draw(left);
        order = chosen;
        draw_image(frame.pane(third(1)), forwards);
        draw_image(frame.pane(third(2)), difference(left.read(), forwards, 50));
    }

    void plot_ray(const Overlay& overlay) const {
        const Overlay picture = overlay.pane(beside_graphs);
        probe_.mark(picture, ink::green);
        const RaySamples samples(scene, probe_.ray(scene.camera, picture));
        const RayTrace trace =
            trace_ray(scene, samples, order == Order::front_to_back ? opaque_enough : 1,
                      [&](const Sample& sample) { return layer_of(scene, sample); });
        inspect_ray(overlay.pane(graphs), scene, trace, {.picks = false});
    }

    /// How far the sum along the wedge's ray is from the integral.
    float wedge_error(float step) const {
        const Scene fog = wedge::scene(step);
        return std::abs(front_to_back(fog, {fog, wedge::ray}).r - wedge::exact_brightness());
    }

    /// For each step from 16 voxels down to an eighth, corrected and not.
    void plot_errors(const Overlay& overlay) {
        Plot plot(overlay, {{0.1f, 20}, "step, in voxels", true}, {{1e-6f, 1}, "error", true});
        plot.level(0.5f / 255, ink::grey, "half a grey level");
        const bool chosen = corrected_;
        for (const bool corrected : {false, true}) {
            corrected_ = corrected;
            std::vector<glm::vec2> errors(8);
            for (int halvings = 0; halvings < 8; ++halvings) {
                const float step = std::ldexp(16.0f, -halvings);
                errors[halvings] = {step, wedge_error(step)};
            }
            const glm::vec4 color = corrected ? ink::green : ink::pink;
            plot.curve(errors, color, corrected ? "corrected" : "uncorrected");
            plot.dots(errors, color);
        }
        corrected_ = chosen;
    }

    View view_;
    bool corrected_ = true;
    Probe probe_{settings, {0.56f, 0.63f}, [this] { return view_ == View::ray; }};
};

VOXLAB_EXHIBIT(Exhibit)

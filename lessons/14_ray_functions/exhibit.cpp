// Lesson 14's figures: the three functions side by side, and what each takes from one ray.
#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "probe/inspector.hpp"
#include "probe/probe.hpp"

struct RayFunction {
    Mode mode;
    const char* title;
    glm::vec4 color;
};

constexpr RayFunction functions[] = {{Mode::mip, "Maximum", ink::orange},
                                     {Mode::average, "Average", ink::blue},
                                     {Mode::distance, "Distance", ink::green}};

class Exhibit : public RayFunctions {
public:
    explicit Exhibit(const Input& input)
        : RayFunctions(input), view_(input.is_scene_file ? View::picture : View::ray) {
        settings.add("view", view_, {"picture", "three", "ray"},
                     "The mode's picture, all three, or those and one ray's graph");
        // The panel's `window` edits whichever of these belongs to the mode.
        const Range values{.allowed = any_number};
        settings.add("mip_window", scene.window.suggested_for_maximum, values, "The maximum's")
            .hidden();
        settings.add("average_window", scene.window.suggested_for_average, values, "The average's")
            .hidden();
    }

    void draw(const Frame& frame) override {
        keep_windows_apart();
        if (view_ == View::picture) return RayFunctions::draw(frame);

        frame.clear(ink::paper);
        for (int i = 0; i < 3; ++i) {
            const Frame pane = frame.pane(part(i));
            cast_rays(pane, scene_for(pane), functions[i].mode);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        for (int i = 0; i < 3; ++i) {
            overlay.pane(part(i)).title(functions[i].title, functions[i].color);
            if (view_ == View::ray) probe_.mark(overlay.pane(part(i)), functions[i].color);
        }
        if (view_ != View::ray) return;

        const RaySamples samples(scene, probe_.ray(scene.camera, overlay.pane(part(0))));
        inspect_ray(overlay.pane({{0, 0}, {1, graph_height}}), scene, trace_ray(scene, samples));
    }

    bool on_pointer(const Pointer& pointer) override {
        for (int i = 0; i < 3; ++i) probe_.follow(pointer, part(i));
        return false;
    }

    bool on_key(char key) override {
        probe_.on_key(key);
        return false;
    }

private:
    enum class View { picture, three, ray };
    static constexpr float graph_height = 0.4f;

    Rect part(int index) const {
        return Rect{{0, view_ == View::ray ? graph_height : 0}, {1, 1}}.cell(index, 3);
    }

    /// A window that suits the maximum would leave the average black, so each keeps its own.
    void keep_windows_apart() {
        GreyWindow& window = scene.window;
        Interval& own = scene.mode == Mode::average ? window.suggested_for_average
                                                    : window.suggested_for_maximum;
        own = std::exchange(window.chosen, std::nullopt).value_or(own);
    }

    View view_;
    Probe probe_{settings, {0.5f, 0.3f}, [this] { return view_ == View::ray; }};
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 27's figures: the methods and their costs, the light volume, and what goes wrong. It also
// carries the light round the volume.
#include "app/exhibit.hpp"

#include <fmt/core.h>

#include <array>

#include "base/stopwatch.hpp"
#include "gl/band_total.hpp"
#include "light_controls.hpp"
#include "main.cpp"
#include "ui/panel_note.hpp"

class Exhibit : public VolumeShadows {
public:
    explicit Exhibit(const Input& input) : VolumeShadows(input) {
        if (input.is_scene_file) {  // It may leave the light at the eye.
            scene.light = input.scene.light;
            scene.lighting = input.scene.lighting;
            scene.shadows = input.scene.shadows;
        }
        add_light_angles(settings, scene);
        settings.add("animate", animate_, "Carry the light round the volume");
        settings.add("view", view_, {"picture", "methods", "light", "faults", "translucency"},
                     "The picture, or several side by side");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        const std::vector<Pane> all = panes();
        const int count = static_cast<int>(all.size());
        for (int i = 0; i < count; ++i) {
            show(count == 1 ? frame : frame.pane(Rect{}.cell(i, count)), all[i]);
        }
        if (view_ == View::methods && completes_picture(frame)) fmt::print("{}", costs());
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        const std::vector<Pane> all = panes();
        const int count = static_cast<int>(all.size());
        for (int i = 0; i < count; ++i) overlay.pane(Rect{}.cell(i, count)).title(all[i].title);
    }

    bool extend_panel() override {
        panel_note(costs());
        return VolumeShadows::extend_panel();
    }

    bool advance(float seconds) override {
        constexpr float degrees_per_second = 40;
        if (animate_) carry_light_round(scene, degrees_per_second * seconds);
        return animate_;
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, methods, light, faults, translucency };
    enum class Twist { none, slice, no_head_start, few_cells, no_translucency };
    static constexpr const char* method_names[] = {"No shadows", "Shadow rays", "Light volume"};

    struct Pane {
        const char* title;
        Shadows method;
        Twist twist = Twist::none;
    };

    std::vector<Pane> panes() const {
        using enum Shadows;
        switch (view_) {
            case View::methods:
                return {{method_names[0], off}, {method_names[1], rays}, {method_names[2], volume}};
            case View::light:
                return {{"A slice of the light volume", volume, Twist::slice},
                        {"Lit by it", volume}};
            case View::faults:
                return {{"Shadow rays", rays},
                        {"No head start", rays, Twist::no_head_start},
                        {"Light volume of 16 cells", volume, Twist::few_cells}};
            case View::translucency:
                return {{"Direct light only", scene.shadows, Twist::no_translucency},
                        {"With translucency", scene.shadows}};
            default: return {{"", scene.shadows}};
        }
    }

    void show(const Frame& frame, const Pane& pane) {
        Scene shown = scene_for(frame);
        shown.shadows = pane.method;
        shown.light.enabled = scene.light_has_place() || view_ == View::methods;
        if (pane.twist == Twist::few_cells) shown.shadow_resolution = 16;
        if (pane.twist == Twist::slice) return caster.draw(frame, shown, "27_shadows/slice.frag");

        twist_ = pane.twist;
        stopwatch_ = {};
        cast_rays(frame, shown);
        glFinish();
        times_.at(static_cast<int>(pane.method))
            .add(frame, {preparing_, stopwatch_.milliseconds() - preparing_});
    }

    void set_uniforms(const Shader& shader) override {
        if (twist_ == Twist::no_translucency) {
            shader.set("absorbed", glm::vec3(1));
        } else {
            VolumeShadows::set_uniforms(shader);
        }
        if (twist_ == Twist::no_head_start) shader.set("shadow_offset", 0.0f);

        // RayCaster fills the light volume, if that is out of date, before it asks for uniforms.
        glFinish();
        preparing_ = stopwatch_.milliseconds();
    }

    /// Of the last full picture that each method drew.
    std::string costs() const {
        std::string lines;
        for (int method = 0; method < 3; ++method) {
            if (const auto& time = times_.at(method).total()) {
                lines += fmt::format("{}: {:.0f} ms to prepare, {:.0f} ms to march\n",
                                     method_names[method], time->x, time->y);
            }
        }
        return lines;
    }

    View view_ = View::picture;
    bool animate_ = false;
    Twist twist_ = Twist::none;  // of the pane that is being drawn
    Stopwatch stopwatch_;
    float preparing_ = 0;
    std::array<BandTotal<glm::vec2>, 3> times_;
};

VOXLAB_EXHIBIT(Exhibit)

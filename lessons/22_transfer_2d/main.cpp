// Lesson 22: classify each sample by its value and by how steeply the volume changes there.
// That is a change to classify(), in shaders/22_transfer_2d/raycast.frag, and to nothing else.
#include "gpu/ray_caster.hpp"
#include "transfer/boundaries.hpp"
#include "ui/widget_editor.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// What the material at a value v and a gradient magnitude g is.
enum class Form {
    value,      ///< transfer(v), as until now
    separable,  ///< transfer(v), with its opacity times a factor b(g)
    table,      ///< table(v, g), filled from a few shapes called widgets
};

class TwoDimensions : public VolumeLesson {
public:
    explicit TwoDimensions(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "transfer_2d", "gradient_opacity", "lighting"}) {
        // A boundary between two materials is an arch in the histogram. Put a widget on each.
        if (scene.transfer_2d.widgets.empty()) {
            scene.transfer_2d = suggest_widgets(guess_materials(*scene.volume), histogram);
        }
        settings.add("form", form, {"value", "separable", "table"}, "What a material depends on");
        settings
            .add("ramp", ramp, {0, histogram.magnitudes.high, false, any_number},
                 "The separable form's factor is 0 at the first magnitude, and 1 at the second")
            .shown_when(
                [this] { return shows(Form::separable) && scene.gradient_opacity.points.empty(); });
    }

    void draw(const Frame& frame) override { cast_rays(frame, form); }

    bool extend_panel() override {
        const bool widgets_changed = shows(Form::table) && widget_editor.edit(scene.transfer_2d);
        const bool curve_in_use =
            shows(Form::value) || shows(Form::separable) || scene.transfer_2d.widgets.empty();
        return (curve_in_use && curve_editor.edit(scene.transfer)) || widgets_changed;
    }

protected:
    /// The shader gets a #define for the table if there are widgets, and one for b if it is given.
    void cast_rays(const Frame& frame, Form with) {
        Scene shown = scene_for(frame);
        if (with != Form::table) shown.transfer_2d = {};
        if (with == Form::value) shown.gradient_opacity = {};
        if (with == Form::separable) shown.gradient_opacity = factor_by_magnitude();
        caster.draw(frame, shown, "22_transfer_2d/raycast.frag");
    }

    /// The separable form's b. If the ramp runs downhill, it is the flat places that show.
    Curve<float> factor_by_magnitude() const {
        if (!scene.gradient_opacity.points.empty()) return scene.gradient_opacity;
        if (ramp.low > ramp.high) return {{{ramp.high, 1}, {ramp.low, 0}}};
        return {{{ramp.low, 0}, {ramp.high, 1}}};
    }

    virtual bool shows(Form which) const { return which == form; }

    RayCaster caster{shaders};
    JointHistogram histogram = make_joint_histogram(*scene.volume);  // how common each (v, g) is
    WidgetEditor widget_editor{histogram};
    TransferEditor curve_editor{make_histogram(*scene.volume)};
    Form form = Form::table;
    Interval ramp{histogram.magnitudes.at(0.05f), histogram.magnitudes.at(0.4f)};
};

int main(int argc, char** argv) {
    return run_lesson<TwoDimensions>(
        argc, argv, {.title = "2D transfer functions", .size = {800, 620}, .input = "engine"});
}

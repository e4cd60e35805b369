// Lesson 24: cut the volume open by shortening every ray, and light the face that the cut leaves.
// The idea is in shaders/24_clipping/raycast.frag. This file gives it its views.
#include "app/clip_handles.hpp"
#include "gpu/ray_caster.hpp"
#include "scene/clip_openings.hpp"
#include "scene/orbit.hpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class Clipping : public VolumeLesson {
public:
    explicit Clipping(const Input& input)
        : VolumeLesson(
              input,
              {"step", "transfer", "gradient_opacity", "lighting", "window", "threshold",
               "isosurfaces", "refine", "clip", "cut_faces"},
              {Mode::composite, Mode::mip, Mode::average, Mode::distance, Mode::isosurface}),
          handles_shown_(!input.is_scene_file) {
        if (!input.is_scene_file) scene.camera = turned(scene.camera, {0, 15});
        shapes_ = opening_shapes(scene.grid(), scene.camera);
        if (!input.is_scene_file) {
            scene.clip = {shapes_[0]};
            scene.cut_faces = true;
            // Opaque tissues make the clearest cut, but only a CT scan's values say which is which.
            if (spans_hounsfield_units(*scene.volume)) {
                scene.transfer = load_preset("ct_brain", {}, *scene.volume);
            }
        }
        settings.add(
            {.name = "shape",
             .help = "Start again with one shape of this kind",
             .kind = Setting::Kind::choice,
             .choices = {{"none", none}, {"plane", 0}, {"box", 1}, {"sphere", 2}, {"slab", 3}},
             .get = [this] { return glm::vec3(first_shape()); },
             .set = [this](glm::vec3 to) { choose_shape(static_cast<int>(to.x)); }});
        settings.add("view", view_, {"picture", "shapes", "faces"}, "What to show");
        settings.add("handles", handles_shown_, "Show the points by which a shape is dragged")
            .shown_when([this] { return view_ == View::picture; });
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        const int panes = std::ssize(titles());
        for (int i = 0; i < panes; ++i) {
            const Frame pane = panes == 1 ? frame : frame.pane(Rect{}.cell(i, panes));
            Scene shown = scene_for(pane);
            if (view_ == View::shapes) shown.clip = {shapes_[i]};
            if (view_ == View::faces) shown.cut_faces = i == 1;
            caster_.draw(pane, shown, "24_clipping/raycast.frag");
        }
    }

    void annotate(const Overlay& overlay) override {
        if (has_handles()) handles_.draw(overlay, scene);
        const std::vector<std::string> all = titles();
        for (int i = 0; i < std::ssize(all); ++i) {
            overlay.pane(Rect{}.cell(i, std::ssize(all))).title(all[i]);
        }
    }

    bool on_pointer(const Pointer& pointer) override {
        return has_handles() && handles_.on_pointer(pointer, scene);
    }

private:
    enum class View { picture, shapes, faces };
    static constexpr int none = -1;

    std::vector<std::string> titles() const {
        if (view_ == View::shapes) return {"Plane", "Box", "Sphere", "Slab"};
        if (view_ == View::faces) return {"Lit by the gradient", "Lit by the face's normal"};
        return {""};
    }

    bool has_handles() const { return handles_shown_ && view_ == View::picture; }

    int first_shape() const {
        return scene.clip.empty() ? none : static_cast<int>(scene.clip[0].index());
    }

    /// A shape of that kind that is there already stays where it has been dragged.
    void choose_shape(int kind) {
        if (kind == first_shape()) return;
        scene.clip.clear();
        if (kind != none) scene.clip.push_back(shapes_[kind]);
    }

    RayCaster caster_{shaders};
    ClipHandles handles_;
    std::vector<ClipShape> shapes_;
    View view_ = View::picture;
    bool handles_shown_;
};

int main(int argc, char** argv) {
    return run_lesson<Clipping>(argc, argv, {.title = "Clipping", .size = {800, 660}});
}

// Lesson 24's figures: a cut through the brain, the four shapes, and a cut lit in both ways.
#include "app/exhibit.hpp"

#include "main.cpp"
#include "scene/orbit.hpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"

class Exhibit : public Clipping {
public:
    explicit Exhibit(const Input& input) : Clipping(input), handles_shown_(!input.is_scene_file) {
        if (input.is_scene_file) {  // It may ask for no cut at all.
            scene.clip = input.scene.clip;
            scene.cut_faces = input.scene.cut_faces;
        } else {
            look_into_the_cut();
        }
        settings.add("view", view_, {"picture", "shapes", "faces"}, "What to show");
        settings.add("handles", handles_shown_, "Show the points by which a shape is dragged")
            .shown_when([this] { return view_ == View::picture; });
    }

    void draw(const Frame& frame) override {
        if (view_ == View::picture) return Clipping::draw(frame);
        frame.clear(scene.background);
        const int panes = std::ssize(titles());
        for (int i = 0; i < panes; ++i) {
            const Frame pane = frame.pane(Rect{}.cell(i, panes));
            Scene shown = scene_for(pane);
            if (view_ == View::shapes) shown.clip = {shapes[i]};
            if (view_ == View::faces) shown.cut_faces = i == 1;
            cast_rays(pane, shown);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (has_handles()) Clipping::annotate(overlay);
        const std::vector<std::string> all = titles();
        for (int i = 0; i < std::ssize(all); ++i) {
            overlay.pane(Rect{}.cell(i, std::ssize(all))).title(all[i]);
        }
    }

    bool on_pointer(const Pointer& pointer) override {
        return has_handles() && Clipping::on_pointer(pointer);
    }

private:
    enum class View { picture, shapes, faces };

    void look_into_the_cut() {
        scene.camera = turned(scene.camera, {0, 15});
        shapes = opening_shapes(scene.grid(), scene.camera);
        scene.clip = {shapes[0]};
        // Opaque tissues make the clearest cut, but only a CT scan's values say which is which.
        if (spans_hounsfield_units(*scene.volume)) {
            scene.transfer = load_preset("ct_brain", {}, *scene.volume);
        }
    }

    std::vector<std::string> titles() const {
        if (view_ == View::shapes) return {"Plane", "Box", "Sphere", "Slab"};
        if (view_ == View::faces) return {"Lit by the gradient", "Lit by the face's normal"};
        return {};
    }

    bool has_handles() const { return handles_shown_ && view_ == View::picture; }

    View view_ = View::picture;
    bool handles_shown_;
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 13's figures: large voxels, large pixels, the samplings side by side, and one ray.
#include "app/exhibit.hpp"
#include "base/watch.hpp"
#include "main.cpp"
#include "probe/probe.hpp"
#include "views.hpp"
#include "volume/resample.hpp"

class Exhibit : public RaySampling {
public:
    explicit Exhibit(const Input& input) : RaySampling(input), original_(scene.volume) {
        if (!input.is_scene_file) {
            view_ = View::ray;
            suit_the_diagram(scene);
            reduce_ = first_reduction(scene.grid());
        }
        settings.add("view", view_, {"picture", "ray", "samplings", "rays"}, "What to show");
        settings.add("reduce", reduce_, {1, 16}, "Merge voxels, to see them one by one");
        settings.add("magnify", magnify_, {1, 16}, "Fewer and larger pixels");
    }

    void draw(const Frame& frame) override {
        if (reduced_by_.changed(reduce_)) {
            const glm::ivec3 size = original_->size() / reduce_;
            scene.volume =
                reduce_ == 1 ? original_ : std::make_shared<Volume>(reduced(*original_, size));
        }
        frame.clear(ink::paper);
        if (view_ == View::picture) cast_rays(frame, sampling, rays);
        if (view_ == View::ray) show_from_the_side(frame);
        for (int i = 0; i < 3; ++i) {
            const Frame pane = frame.pane(Rect{}.cell(i, 3));
            if (view_ == View::samplings) cast_rays(pane, static_cast<Sampling>(i), rays);
            if (view_ == View::rays) cast_rays(pane, sampling, 1 << i);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::ray) show_ray(overlay);
        name_panes(overlay, view_);
    }

    bool on_pointer(const Pointer& pointer) override {
        probe_.follow(pointer, front);
        return false;
    }

    bool on_key(char key) override {
        probe_.on_key(key);
        return false;
    }

private:
    void cast_rays(const Frame& frame, Sampling way, int count) const {
        Scene shown = scene_for(frame);
        shown.size = glm::max(frame.size / magnify_, 1);
        draw_magnified(frame, shown.size,
                       [&](glm::ivec2 pixel) { return pixel_color(shown, pixel, count, way); });
    }

    void show_from_the_side(const Frame& frame) const {
        cast_rays(frame.pane(front), sampling, rays);
        const Scene shown = seen_from_the_side(scene_for(frame.pane(front)), frame.pane(side));
        draw_pixels(frame.pane(side), [&](glm::vec2 point) {
            return glm::vec3(ink::paper) + 0.5f * cast_ray(shown, point, sampling);
        });
    }

    void show_ray(const Overlay& overlay) const {
        const Ray ray = probe_.ray(scene.camera, overlay.pane(front));
        std::vector<Sample> taken;
        walk(scene, ray, sampling, [&](const Sample& sample) { taken.push_back(sample); });
        probe_.mark(overlay.pane(front));
        explain_ray(overlay, scene, ray, taken, sampling == Sampling::voxels);
    }

    std::shared_ptr<const Volume> original_;
    Watch<int> reduced_by_;
    View view_ = View::picture;
    int reduce_ = 1, magnify_ = 1;
    Probe probe_{settings, {0.5f, 0.55f}, [this] { return view_ == View::ray; }};
};

VOXLAB_EXHIBIT(Exhibit)

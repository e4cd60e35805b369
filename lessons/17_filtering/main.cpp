// Lesson 17: change the data before drawing it. Blur it, sharpen it, or find its edges.

#include "base/watch.hpp"
#include "gl/framebuffer.hpp"
#include "rays/layers.hpp"
#include "rays/material.hpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"
#include "views.hpp"
#include "volume/filters.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

using Shared = std::shared_ptr<const Volume>;

/// A volume and, if it has one, a second channel on the same grid.
struct Channels {
    Shared values;
    Shared edges;
};

Channels filtered(Shared values, Filter filter, int passes, bool edges, Neighbours neighbours) {
    const auto apply = [&](const Kernel& kernel) {
        return std::make_shared<const Volume>(convolve(*values, kernel));
    };
    for (int pass = 0; pass < passes; ++pass) {
        if (filter == Filter::blur) values = apply(blur_kernel(neighbours));
        if (filter == Filter::sharpen) values = apply(sharpen_kernel(neighbours));
    }
    return {values, edges ? apply(edge_kernel(neighbours)) : nullptr};
}

/// The first channel says what a sample is made of, and the second how much it matters.
void cast_rays(const Frame& frame, Scene scene, const Channels& channels, float full_edge) {
    scene.volume = channels.values;
    const Materials materials(scene);
    draw_pixels(frame, [&](glm::vec2 point) {
        const RaySamples samples(scene, scene.camera.ray_through(point, scene.aspect()));
        const glm::vec4 gathered = gather(samples, [&](const Sample& sample) {
            glm::vec4 material = materials.at(sample, -samples.ray().direction);
            if (channels.edges && material.a > 0) {
                const float edge = sample_trilinear(*channels.edges, sample.position);
                material.a *= Interval{0, full_edge}.clamped_fraction(glm::abs(edge));
            }
            return material;
        });
        return over(gathered, scene.background);
    });
}

class Filtering : public VolumeLesson {
public:
    explicit Filtering(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "gradient_opacity", "lighting"}) {
        if (!input.is_scene_file) {
            view_ = View::both;
            noise_ = 0.05f;
            filter_ = Filter::blur;
            if (spans_hounsfield_units(*scene.volume)) {
                scene.transfer = load_preset("ct_bone", {}, *scene.volume);
            }
        }
        settings.add("view", view_, {"picture", "slices", "volumes", "both"},
                     "The result, or before and after");
        settings.add("noise", noise_, {0, 0.2f}, "Its deviation, as a share of the values' range");
        settings.add("filter", filter_, {"none", "blur", "sharpen"}, "The kernel to apply");
        settings.add("neighbours", neighbours_, {"faces", "edges", "corners"}, "6, 18 or 26");
        settings.add("passes", passes_, {1, 4}, "How many times to apply it");
        settings.add("edges", edges_, "Then find the edges, and keep them as a second channel");
        settings
            .add("full_edge", full_edge_, {0.002f, 0.5f, true},
                 "The edge that keeps its full opacity, as a share of the values' range")
            .shown_when([this] { return edges_; });
        settings.add("slice", slice_, {0, 1}, "The slice's height").shown_when([this] {
            return view_ == View::slices || view_ == View::both;
        });
    }

    void draw(const Frame& frame) override {
        // Filtering takes longer than a frame may, so a drag goes on with the last result.
        if (!frame.coarse || !after_.values) update_volumes();

        if (view_ == View::picture) return cast_rays(frame, scene_for(frame), after_, full_edge());
        for (int side = 0; side < 2; ++side) {
            const Channels& channels = side == 0 ? before_ : after_;
            if (view_ != View::volumes) draw_slice(frame.pane(part(view_, side, 0)), channels);
            if (view_ == View::slices) continue;
            const Frame pane = frame.pane(part(view_, side, 1));
            cast_rays(pane, scene_for(pane), channels, full_edge());
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ != View::picture)
            label_sides(overlay, view_, filter_, passes_, edges_, neighbours_);
    }

    bool wants_draft() const override { return true; }

private:
    float full_edge() const { return full_edge_ * scene.volume->range().width(); }

    void update_volumes() {
        if (noise_added_.changed(noise_)) {
            const float deviation = noise_ * scene.volume->range().width();
            before_.values = scene.volume;
            if (noise_ > 0) {
                before_.values = std::make_shared<Volume>(with_noise(*scene.volume, deviation));
            }
        }
        if (filtered_with_.changed(noise_, filter_, passes_, edges_, neighbours_)) {
            after_ = filtered(before_.values, filter_, passes_, edges_, neighbours_);
        }
    }

    void draw_slice(const Frame& frame, const Channels& channels) const {
        if (channels.edges) return draw_edges(frame, scene, slice_, *channels.edges, full_edge());
        draw_values(frame, scene, slice_, *channels.values);
    }

    View view_ = View::picture;
    float noise_ = 0;
    Filter filter_ = Filter::none;
    Neighbours neighbours_ = Neighbours::corners;
    int passes_ = 1;
    bool edges_ = false;
    float full_edge_ = 0.06f;
    float slice_ = 0.53f;
    Channels before_, after_;
    Watch<float> noise_added_;
    Watch<float, Filter, int, bool, Neighbours> filtered_with_;
};

int main(int argc, char** argv) {
    return run_lesson<Filtering>(argc, argv, {"Filtering", Pipeline::core, {800, 700}});
}

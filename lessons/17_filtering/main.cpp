// Lesson 17: change the data before drawing it. Blur it, sharpen it, or find its edges.
#include "base/watch.hpp"
#include "rays/layers.hpp"
#include "rays/material.hpp"
#include "volume/filters.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

using Shared = std::shared_ptr<const Volume>;
enum class Filter { none, blur, sharpen };

/// A volume and, if it has one, a second channel on the same grid.
struct Channels {
    Shared values;
    Shared edges;
};

/// Convolution replaces each voxel by a weighted sum of itself and its neighbours. A blur takes
/// their mean. An edge is how far the voxel stands above its neighbours, and sharpening adds that.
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
        settings.add("filter", filter, {"none", "blur", "sharpen"}, "The kernel to apply");
        settings.add("neighbours", neighbours, {"faces", "edges", "corners"}, "6, 18 or 26");
        settings.add("passes", passes, {1, 4}, "How many times to apply it");
        settings.add("edges", edges, "Then find the edges, and keep them as a second channel");
        settings
            .add("full_edge", edge_share, {0.002f, 0.5f, true},
                 "The edge that keeps its full opacity, as a share of the values' range")
            .shown_when([this] { return edges; });
    }

    void draw(const Frame& frame) override {
        update(scene.volume);
        cast_rays(frame, scene_for(frame), result, full_edge());
    }

protected:
    /// Filtering is slow, but it does not depend on the view, so its result is kept.
    void update(const Shared& source) {
        if (filtered_with_.changed(source, filter, passes, edges, neighbours)) {
            result = filtered(source, filter, passes, edges, neighbours);
        }
    }

    float full_edge() const { return edge_share * scene.volume->range().width(); }

    Filter filter = Filter::blur;
    Neighbours neighbours = Neighbours::corners;
    int passes = 1;
    bool edges = false;
    float edge_share = 0.06f;
    Channels result;

private:
    Watch<Shared, Filter, int, bool, Neighbours> filtered_with_;
};

int main(int argc, char** argv) {
    return run_lesson<Filtering>(argc, argv, {"Filtering", Pipeline::core, {800, 700}});
}

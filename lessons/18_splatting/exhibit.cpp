// Lesson 18's figures: splats beside rays, building up, with three kernels, and two mistakes.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "base/watch.hpp"
#include "main.cpp"
#include "rays/reference.hpp"
#include "splatting/splatting.hpp"
#include "volume/resample.hpp"

class Exhibit : public Splats {
public:
    explicit Exhibit(const Input& input)
        : Splats(input), view_(input.is_scene_file ? View::picture : View::rays) {
        settings.add("progress", progress_, {0, 1}, "How many of the slices are drawn");
        settings.add("view", view_, {"picture", "rays", "progress", "kernels"},
                     "Alone, beside ray casting, building up, or with three kernels");
        settings.add("reduce", reduce_, {1, 16}, "Merge voxels, to see single splats");
        settings.add("reversed", reversed_, "The mistake of starting with the nearest voxel");
        settings.add("corrected", corrected_, "Fit each splat's opacity to its thickness");
    }

    void draw(const Frame& frame) override {
        volume = &volume_for(frame);
        if (view_ == View::picture) return draw_voxels(frame, kernel, progress_);
        for (int i = 0; i < pane_count(); ++i) {
            const Frame pane = frame.pane(part(i));
            if (view_ == View::rays && i == 1) return cast_rays(pane);
            draw_voxels(pane, kernel_in(i), progress_in(i));
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        for (int i = 0; i < pane_count(); ++i) {
            const Overlay pane = overlay.pane(part(i));
            if (view_ == View::rays) pane.title(i == 0 ? "Splatting" : "Ray casting");
            if (view_ == View::progress) pane.title(fmt::format("{:.0f}%", 100 * progress_in(i)));
            if (view_ == View::kernels) pane.title(fmt::format("σ = {:.2g}", kernel_in(i)));
        }
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, rays, progress, kernels };

    int pane_count() const { return view_ == View::rays ? 2 : view_ == View::kernels ? 3 : 4; }
    Rect part(int index) const { return Rect{}.cell(index, pane_count()); }

    float progress_in(int pane) const {
        constexpr float shares[] = {0.3f, 0.5f, 0.7f, 1};
        return view_ == View::progress ? progress_ * shares[pane] : progress_;
    }

    float kernel_in(int pane) const {
        constexpr float widths[] = {0.4f, 1, 2.4f};
        return view_ == View::kernels ? kernel * widths[pane] : kernel;
    }

    void draw_voxels(const Frame& frame, float deviation, float share) {
        const float chosen = std::exchange(kernel, deviation);
        share_ = share;
        Splats::draw(frame);
        kernel = chosen;
    }

    std::vector<int> layers(const Grid& grid, const Camera& camera, int axis) const override {
        std::vector<int> order = Splats::layers(grid, camera, axis);
        if (reversed_) std::ranges::reverse(order);
        if (axis == loop_axes(grid, camera)[0]) order.resize(std::lround(share_ * order.size()));
        return order;
    }

    /// Uncorrected, a splat's peak has the voxel's opacity, whatever its size.
    void paint(const Splat& splat, const Canvas& canvas) const override {
        if (corrected_) return Splats::paint(splat, canvas);
        stamp(splat, canvas, [&](float weight) { return splat.opacity * weight; });
    }

    /// A smaller frame has just as many voxels to project, so a draft needs a smaller volume too.
    const Volume& volume_for(const Frame& frame) {
        const Volume& whole = *scene.volume;
        if (frame.coarse) {
            // Several panes share the time that one may take.
            const int panes = view_ == View::picture || view_ == View::rays ? 1 : pane_count();
            const glm::ivec3 size = draft_size(whole.grid(), 100'000 / panes);
            if (draft_size_.changed(size)) draft_ = reduced(whole, size);
            if (Grid{whole.size() / reduce_}.count() > draft_->grid().count()) return *draft_;
        }
        if (reduce_ == 1) return whole;
        if (reduced_by_.changed(reduce_)) reduced_ = reduced(whole, whole.size() / reduce_);
        return *reduced_;
    }

    void cast_rays(const Frame& frame) const {
        const Scene shown = scene_for(frame);
        const ReferenceRenderer renderer(shown);
        draw_pixels(frame, [&](glm::vec2 point) {
            return renderer.color_of(point * glm::vec2(shown.size));
        });
    }

    View view_;
    float progress_ = 1;
    float share_ = 1;  ///< Of the slices, in the pane being drawn.
    bool reversed_ = false;
    bool corrected_ = true;
    int reduce_ = 1;
    std::optional<Volume> reduced_, draft_;
    Watch<int> reduced_by_;
    Watch<glm::ivec3> draft_size_;
};

VOXLAB_EXHIBIT(Exhibit)

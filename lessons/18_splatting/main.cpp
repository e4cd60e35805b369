// Lesson 18: turn the loops inside out. For each voxel, find the pixels that it touches.
#include "splatting/splatting.hpp"

#include <fmt/core.h>

#include "base/watch.hpp"
#include "gl/framebuffer.hpp"
#include "rays/reference.hpp"
#include "volume/resample.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class Splats : public VolumeLesson {
public:
    explicit Splats(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "gradient_opacity", "lighting"}),
          view_(input.is_scene_file ? View::picture : View::rays) {
        settings.add("view", view_, {"picture", "rays", "progress", "kernels"},
                     "Alone, beside ray casting, building up, or with three kernels");
        settings.add("kernel", how_.kernel, {0.1f, 1.5f}, "A bell's deviation, in voxels");
        settings.add("progress", how_.progress, {0, 1}, "How many of the slices are drawn");
        settings.add("reduce", reduce_, {1, 16}, "Merge voxels, to see single splats");
        settings.add("reversed", how_.reversed, "The mistake of starting with the nearest voxel");
        settings.add("corrected", how_.corrected, "Fit each splat's opacity to its thickness");
    }

    void draw(const Frame& frame) override {
        Splatting how = how_;
        how.stand_in = &volume_for(frame);
        if (view_ == View::picture) return splat(frame, how);
        if (view_ == View::rays) {
            splat(frame.pane(part(0)), how);
            return cast_rays(frame.pane(part(1)));
        }
        for (int i = 0; i < pane_count(); ++i) splat(frame.pane(part(i)), varied(how, i));
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        for (int i = 0; i < pane_count(); ++i) {
            const Splatting how = varied(how_, i);
            const Overlay pane = overlay.pane(part(i));
            if (view_ == View::rays) pane.title(i == 0 ? "Splatting" : "Ray casting");
            if (view_ == View::progress) pane.title(fmt::format("{:.0f}%", 100 * how.progress));
            if (view_ == View::kernels) pane.title(fmt::format("σ = {:.2g}", how.kernel));
        }
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, rays, progress, kernels };

    int pane_count() const { return view_ == View::rays ? 2 : view_ == View::kernels ? 3 : 4; }
    Rect part(int index) const { return Rect{}.cell(index, pane_count()); }

    Splatting varied(Splatting how, int pane) const {
        constexpr float shares[] = {0.3f, 0.5f, 0.7f, 1}, widths[] = {0.4f, 1, 2.4f};
        if (view_ == View::progress) how.progress *= shares[pane];
        if (view_ == View::kernels) how.kernel *= widths[pane];
        return how;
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

    /// Splats land anywhere, so they are gathered in an image: that of the rows wanted now.
    void splat(const Frame& frame, const Splatting& how) const {
        const Rows rows = frame.rows();
        if (rows.count() == 0) return;
        draw_band(frame, render_splats(scene_for(frame), how, rows.first, rows.end));
    }

    void cast_rays(const Frame& frame) const {
        const Scene shown = scene_for(frame);
        const ReferenceRenderer renderer(shown);
        draw_pixels(frame, [&](glm::vec2 point) {
            return renderer.color_of(point * glm::vec2(shown.size));
        });
    }

    View view_;
    Splatting how_;
    int reduce_ = 1;
    std::optional<Volume> reduced_, draft_;
    Watch<int> reduced_by_;
    Watch<glm::ivec3> draft_size_;
};

int main(int argc, char** argv) {
    return run_lesson<Splats>(argc, argv, {"Splatting", Pipeline::core, {960, 660}});
}

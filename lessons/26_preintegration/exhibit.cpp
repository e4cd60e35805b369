// Lesson 26's figures: the three methods side by side, their errors, and the table of segments.
#include "app/exhibit.hpp"

#include <fmt/core.h>

#include "main.cpp"
#include "table_view.hpp"

class Exhibit : public Preintegration {
public:
    explicit Exhibit(const Input& input) : Preintegration(input) {
        scene.preintegration = input.scene.preintegration;
        if (input.is_scene_file) {
            scene.transfer = input.scene.transfer;
            scene.step = input.scene.step;
        } else {
            view_ = View::errors;
        }
        settings.add("view", view_, {"picture", "methods", "errors", "table"}, "What to show");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        errors_.clear();
        if (view_ == View::picture)
            show(frame, {"", scene.jitter, scene.preintegration}, scene.step);
        if (view_ == View::table) table_.fill(shaders, caster.uniforms(), scene);
        if (!compares()) return;

        for (int i = 0; i < 3; ++i) show(pane(frame, i), methods[i], scene.step);
        if (view_ == View::errors && !frame.coarse) measure_errors(frame);
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::table) table_.plot(overlay, scene);
        for (int i = 0; i < 3 && compares(); ++i) overlay.pane(cell(i)).title(methods[i].name);
        for (int i = 0; i < std::ssize(errors_); ++i) {
            overlay.pane(cell(3 + i))
                .caption(fmt::format("Error × {}: PSNR {:.1f} dB", gain, errors_[i]));
        }
    }

    bool draws_in_bands() const override { return view_ != View::table; }
    bool wants_draft() const override { return view_ == View::errors; }

private:
    enum class View { picture, methods, errors, table };
    struct Method {
        const char* name;
        bool jitter;
        bool preintegration;
    };
    static constexpr Method methods[] = {
        {"Plain", false, false}, {"Jittered", true, false}, {"Pre-integrated", false, true}};
    static constexpr float converged_step = 0.1f;
    static constexpr float gain = 3;

    bool compares() const { return view_ == View::methods || view_ == View::errors; }
    Rect cell(int index) const { return Rect{}.cell(index, 3, view_ == View::errors ? 2 : 1); }

    /// Rounded down to one size, so that the panes can be compared pixel by pixel.
    Frame pane(const Frame& frame, int index) const {
        Frame part = frame.pane(cell(index));
        part.size = glm::max(frame.size / glm::ivec2(3, view_ == View::errors ? 2 : 1), 1);
        return part;
    }

    void show(const Frame& frame, const Method& method, float step) {
        Scene shown = scene_for(frame);
        shown.step = step;  // even in a coarse frame, as the step is what we are here to look at
        shown.jitter = method.jitter;
        shown.preintegration = method.preintegration;
        cast_rays(frame, shown);
    }

    /// The converged picture is slow, so it grows off screen, band by band with the others.
    void measure_errors(Frame frame) {
        const Frame off_screen = converged_.frame_like(pane(frame, 0));
        show(off_screen, methods[0], glm::min(converged_step, scene.step));
        if (frame.rows().end < frame.size.y) return;

        frame.band = {};  // That was the last band, and all the pictures are whole.
        const Image converged = off_screen.read();
        for (int i = 0; i < 3; ++i) {
            const Image picture = pane(frame, i).read();
            errors_.push_back(psnr(picture, converged));
            draw_image(pane(frame, 3 + i), difference(picture, converged, gain));
        }
        fmt::print("PSNR in dB: plain {:.1f} jittered {:.1f} pre-integrated {:.1f}\n", errors_[0],
                   errors_[1], errors_[2]);
    }

    Framebuffer converged_;
    TableView table_;
    std::vector<float> errors_;
    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

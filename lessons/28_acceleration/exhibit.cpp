// Lesson 28's figures: heat maps and counts of the samples, the proxy, and misaligned segments.
#include "app/exhibit.hpp"

#include <fmt/core.h>

#include <array>
#include <cstdio>

#include "base/stopwatch.hpp"
#include "gl/band_total.hpp"
#include "heat_map.hpp"
#include "main.cpp"
#include "sample_count.hpp"
#include "ui/panel_note.hpp"

struct Techniques {
    bool termination;
    bool proxy;
    bool skipping;

    bool operator==(const Techniques&) const = default;
};

class Exhibit : public Acceleration {
public:
    explicit Exhibit(const Input& input)
        : Acceleration(input), view_(input.is_scene_file ? View::picture : View::heat) {
        settings.add("proxy.aligned", aligned_, "Off: the segments start at the proxy's faces");
        settings.add("view", view_, {"picture", "heat", "proxy", "techniques"},
                     "The picture; beside its heat map or its proxy; or four heat maps");
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        const Frame left = frame.pane(cell(0, 2)), right = frame.pane(cell(1, 2));
        const bool is_news = reported_ != std::pair(view_, chosen());
        if (view_ == View::techniques) {
            for (int i = 0; i < 4; ++i) show_heat(frame.pane(cell(i, 4)), stages[i], counts_.at(i));
        } else {
            const Frame& picture = view_ == View::picture ? frame : left;
            const Stopwatch stopwatch;
            cast_rays(picture, with_mistake({}));
            glFinish();
            time_.add(picture, stopwatch.milliseconds());

            if (view_ == View::proxy) show_proxy(right);
            if (view_ == View::heat) {
                show_heat(right, chosen(), counts_[0]);
            } else if (is_news && !frame.coarse) {
                count_samples(picture, chosen(), counts_[0]);
            }
        }
        if (is_news && completes_picture(frame)) {
            reported_ = {view_, chosen()};
            fmt::print("{}", savings());
            std::fflush(stdout);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture || view_ == View::proxy) return;
        draw_heat_scale(overlay, scene);
        for (int i = 0; view_ == View::techniques && i < 4; ++i) {
            const Overlay pane = overlay.pane(cell(i, 4));
            pane.title(stage_names[i]);
            if (const auto& count = counts_.at(i).total()) {
                pane.caption(fmt::format("{:.2f} million", count->x / 1e6));
            }
        }
    }

    bool extend_panel() override {
        if (view_ == View::heat || view_ == View::techniques) panel_note(savings());
        if (view_ != View::techniques && time_.total()) {
            panel_note(fmt::format("The picture alone took {:.0f} ms", *time_.total()));
        }
        return Acceleration::extend_panel();
    }

private:
    enum class View { picture, heat, proxy, techniques };
    static constexpr Techniques stages[] = {
        {false, false, false}, {true, false, false}, {true, true, false}, {true, true, true}};
    static constexpr const char* stage_names[] = {"None", "+ termination", "+ proxy", "+ skipping"};

    Techniques chosen() const { return {termination, has_proxy, skipping}; }

    void choose(Techniques with) {
        termination = with.termination;
        has_proxy = with.proxy;
        skipping = with.skipping;
    }

    /// One of `count` panes, with room below for the heat map's scale.
    Rect cell(int index, int count) const {
        return Rect{{0, view_ == View::proxy ? 0 : 0.13f}}.cell(index, count);
    }

    std::vector<std::string> with_mistake(std::vector<std::string> defines) const {
        if (!aligned_) defines.emplace_back("MISALIGNED");
        return defines;
    }

    /// Marches the rows of `frame` again, with a shader that writes its counts in place of a
    /// colour.
    void count_samples(const Frame& frame, Techniques with, SampleCount& count) {
        const Techniques before = chosen();
        choose(with);
        count.take(frame, [&](const Frame& target) { cast_rays(target, with_mistake({"COUNT"})); });
        choose(before);
    }

    void show_heat(const Frame& frame, Techniques with, SampleCount& count) {
        count_samples(frame, with, count);
        count.draw_heat(frame, scene_for(frame));
    }

    void show_proxy(const Frame& frame) {
        const Scene shown = scene_for(frame);
        const Mesh& faces = proxy.faces(shown, proxy_side);
        frame.bind();
        shaders.use("lib/box.vert", "28_acceleration/blocks.frag")
            .set("box_to_clip",
                 shown.camera.world_to_clip(frame.aspect()) * shown.grid().texture_to_world());
        glEnable(GL_DEPTH_TEST);
        faces.draw();
        glDisable(GL_DEPTH_TEST);
    }

    std::string savings() const {
        std::string lines;
        for (int i = 0; i < (view_ == View::techniques ? 4 : 1); ++i) {
            if (view_ == View::techniques) lines += fmt::format("{}: ", stage_names[i]);
            lines += counts_.at(i).savings();
        }
        return lines;
    }

    View view_;
    bool aligned_ = true;
    std::array<SampleCount, 4> counts_;
    BandTotal<float> time_;
    std::optional<std::pair<View, Techniques>> reported_;
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 20's figures: the rays stopped at three places, and marched with three steps.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "gpu/loop_limit.hpp"
#include "main.cpp"

class Exhibit : public FirstRaycaster {
public:
    explicit Exhibit(const Input& input) : FirstRaycaster(input) {
        settings.add("view", view_, {"picture", "stops", "steps"},
                     "One picture, or three with different stops or steps");
    }

    void draw(const Frame& frame) override {
        check_one_pass_is_enough(scene_for(frame));
        if (view_ == View::picture) return FirstRaycaster::draw(frame);
        for (int i = 0; i < 3; ++i) {
            const Frame pane = frame.pane(Rect{}.cell(i, 3));
            Scene shown = scene_for(pane);
            if (view_ == View::steps) shown.step *= step_factors[i];
            cast_rays(pane, shown, view_ == View::stops ? stop * stops[i] : stop);
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        for (int i = 0; i < 3; ++i) {
            overlay.pane(Rect{}.cell(i, 3))
                .title(view_ == View::stops
                           ? fmt::format("stop {:.2g}", stop * stops[i])
                           : fmt::format("step {:.2g}", scene.step * step_factors[i]));
        }
    }

private:
    enum class View { picture, stops, steps };
    static constexpr float stops[] = {0.3f, 0.5f, 1};
    static constexpr float step_factors[] = {16, 4, 1};

    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

// Lesson 03's figures: both projections side by side.
#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "scene/orbit.hpp"

class Exhibit : public RobotArm {
public:
    Exhibit() {
        settings.remove("projection");  // It gets a third choice.
        settings.add("projection", shown_, {"perspective", "parallel", "both"},
                     "Whether distant things look smaller");
    }

    void draw(const Frame& frame) override {
        if (shown_ != Shown::both) return draw_with(static_cast<Projection>(shown_), frame);
        draw_with(Projection::perspective, frame.pane(half(0)));
        draw_with(Projection::parallel, frame.pane(half(1)));
    }

    void annotate(const Overlay& overlay) override {
        if (shown_ != Shown::both) return;
        overlay.pane(half(0)).title("Perspective");
        overlay.pane(half(1)).title("Parallel");
    }

private:
    enum class Shown { perspective, parallel, both };

    static Rect half(int index) { return Rect{}.cell(index, 2); }

    void draw_with(Projection chosen, const Frame& frame) {
        projection = chosen;
        const Camera unfitted = std::exchange(camera, fitted_to_pane(camera, frame.aspect()));
        RobotArm::draw(frame);
        camera = unfitted;
    }

    Shown shown_ = Shown::perspective;
};

VOXLAB_EXHIBIT(Exhibit)

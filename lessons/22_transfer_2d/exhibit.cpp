// Lesson 22's figures: the picture beside its joint histogram, and the three forms side by side.
#include "app/exhibit.hpp"

#include "main.cpp"

class Exhibit : public TwoDimensions {
public:
    explicit Exhibit(const Input& input) : TwoDimensions(input) {
        if (input.is_scene_file) scene.transfer_2d = input.scene.transfer_2d;  // even if empty
        settings.add("view", view_, {"picture", "histogram", "forms"}, "What to show");
        settings.find("form")->shown_when([this] { return view_ != View::forms; });
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        if (view_ == View::picture) TwoDimensions::draw(frame);
        if (view_ == View::histogram) TwoDimensions::draw(frame.pane(beside_histogram));
        if (view_ == View::forms) {
            for (int i = 0; i < 3; ++i) cast_rays(frame.pane(third(i)), static_cast<Form>(i));
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::histogram) {
            widget_editor.plot(overlay.pane({{beside_histogram.max.x, 0}, {1, 1}}),
                               form == Form::table ? scene.transfer_2d : Transfer2d{});
        }
        if (view_ == View::forms) {
            const char* titles[] = {"Value alone", "Separable", "2D table"};
            for (int i = 0; i < 3; ++i) overlay.pane(third(i)).title(titles[i]);
        }
    }

private:
    enum class View { picture, histogram, forms };
    static constexpr Rect beside_histogram{{0, 0}, {0.42f, 1}};

    static Rect third(int index) { return Rect{}.cell(index, 3); }

    bool shows(Form which) const override { return view_ == View::forms || which == form; }

    View view_ = View::picture;
};

VOXLAB_EXHIBIT(Exhibit)

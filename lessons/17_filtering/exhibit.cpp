// Lesson 17's figures: a volume with noise added, before and after, as slices and in the round.
#include <fmt/core.h>

#include "app/exhibit.hpp"
#include "main.cpp"
#include "scene_file/presets.hpp"
#include "transfer/hounsfield.hpp"
#include "volume/section.hpp"

class Exhibit : public Filtering {
public:
    explicit Exhibit(const Input& input) : Filtering(input) {
        if (input.is_scene_file) {
            filter = Filter::none;
        } else {
            view_ = View::both;
            noise_ = 0.05f;
            if (spans_hounsfield_units(*scene.volume)) {
                scene.transfer = load_preset("ct_bone", {}, *scene.volume);
            }
        }
        settings.add("view", view_, {"picture", "slices", "volumes", "both"},
                     "The result, or before and after");
        settings.add("noise", noise_, {0, 0.2f}, "Its deviation, as a share of the values' range");
        settings.add("slice", slice_, {0, 1}, "The slice's height").shown_when([this] {
            return view_ == View::slices || view_ == View::both;
        });
    }

    void draw(const Frame& frame) override {
        // Filtering takes longer than a frame may, so a drag goes on with the last result.
        if (!frame.coarse || !result.values) update_volumes();

        if (view_ == View::picture) return cast_rays(frame, scene_for(frame), result, full_edge());
        for (int side = 0; side < 2; ++side) {
            const Channels& channels = side == 0 ? before_ : result;
            if (view_ != View::volumes) draw_slice(frame.pane(part(side, 0)), channels);
            if (view_ == View::slices) continue;
            const Frame pane = frame.pane(part(side, 1));
            cast_rays(pane, scene_for(pane), channels, full_edge());
        }
    }

    void annotate(const Overlay& overlay) override {
        if (view_ == View::picture) return;
        constexpr const char* names[] = {"Unfiltered", "Blurred", "Sharpened"};
        std::string after = names[static_cast<int>(filter)];
        if (filter != Filter::none && passes > 1) after += fmt::format(" × {}", passes);
        if (edges) after = filter == Filter::none ? "Edges" : after + ", then edges";
        overlay.pane(part(0, 0)).title("Before");
        overlay.pane(part(1, 0)).title(after);
        overlay.pane(part(1, 0)).caption(fmt::format("{} neighbours", count_of(neighbours)));
    }

    bool wants_draft() const override { return true; }

private:
    enum class View { picture, slices, volumes, both };

    /// Side 0 is before and side 1 after. Row 0 is for the slices and row 1 for the volumes.
    Rect part(int side, int row) const {
        return view_ == View::both ? Rect{}.cell(2 * row + side, 2, 2) : Rect{}.cell(side, 2);
    }

    void update_volumes() {
        if (noise_added_.changed(noise_)) {
            const float deviation = noise_ * scene.volume->range().width();
            before_.values = scene.volume;
            if (noise_ > 0) {
                before_.values = std::make_shared<Volume>(with_noise(*scene.volume, deviation));
            }
        }
        update(before_.values);
    }

    /// Values are grey. Edges are orange where they are positive, and blue where negative.
    void draw_slice(const Frame& frame, const Channels& channels) const {
        const Section section(scene.grid(), slice_, frame.aspect());
        const Interval greys{scene.volume->range().low, scene.window.of(Mode::mip).high};
        const Interval strengths{0, full_edge()};
        draw_pixels(frame, [&](glm::vec2 point) {
            const std::optional<glm::vec3> position = section.position_at(point);
            if (!position) return scene.background;
            if (!channels.edges) {
                return glm::vec3(
                    greys.clamped_fraction(sample_nearest(*channels.values, *position)));
            }
            const float edge = sample_nearest(*channels.edges, *position);
            return glm::vec3(edge > 0 ? ink::orange : ink::blue) *
                   glm::sqrt(strengths.clamped_fraction(glm::abs(edge)));
        });
    }

    View view_ = View::picture;
    float noise_ = 0;
    float slice_ = 0.53f;
    Channels before_;
    Watch<float> noise_added_;
};

VOXLAB_EXHIBIT(Exhibit)

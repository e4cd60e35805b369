// Lesson 10's figures: both orders side by side, tables of three sizes, and a slice by itself.
#include "app/exhibit.hpp"
#include "main.cpp"

class Exhibit : public ShaderTransfer {
public:
    explicit Exhibit(const Input& input)
        : ShaderTransfer(input), view_(input.is_scene_file ? View::post : View::both) {
        settings.add("view", view_, {"pre", "post", "both", "tables"},
                     "Classify before or after interpolating; or after, with three table sizes");
        settings.add("entries", chosen_entries_, {4, 4096, true}, "The size of the table")
            .shown_when([this] { return view_ != View::tables; });
        settings.add("one_slice", one_slice_, "Show a single slice, as if it were a thick one");
        settings.add("depth", depth_, {0, 1}, "Where in its stack that slice is")
            .shown_when([this] { return one_slice_; });
    }

    void draw(const Frame& frame) override {
        const std::vector<Pane> shown = panes();
        const int count = std::ssize(shown);
        for (int i = 0; i < count; ++i) {
            order = shown[i].pre ? "PRE_CLASSIFY" : "POST_CLASSIFY";
            entries = shown[i].entries;
            ShaderTransfer::draw(count == 1 ? frame : frame.pane(Rect{}.cell(i, count)));
        }
    }

    void annotate(const Overlay& overlay) override {
        const std::vector<Pane> shown = panes();
        const int count = std::ssize(shown);
        for (int i = 0; i < count; ++i) {
            const Overlay pane = overlay.pane(Rect{}.cell(i, count));
            if (view_ == View::tables) pane.title(std::to_string(shown[i].entries) + " entries");
            if (view_ == View::both)
                pane.title(shown[i].pre ? "Pre-classified" : "Post-classified");
        }
    }

private:
    enum class View { pre, post, both, tables };
    struct Pane {
        bool pre;
        int entries;
    };
    static constexpr float single_slice_thickness = 10;

    std::vector<Pane> panes() const {
        if (view_ == View::tables) return {{false, 8}, {false, 32}, {false, 1024}};
        if (view_ == View::both) return {{true, chosen_entries_}, {false, chosen_entries_}};
        return {{view_ == View::pre, chosen_entries_}};
    }

    void draw_slice(const Shader& shader, const glm::mat4& box_to_clip,
                    const StackSlice& slice) const override {
        if (one_slice_) {
            const int count = scene.grid().size[slice.axis];
            if (slice.index != glm::min(static_cast<int>(depth_ * count), count - 1)) return;
            shader.set("thickness", single_slice_thickness);
        }
        ShaderTransfer::draw_slice(shader, box_to_clip, slice);
    }

    View view_;
    int chosen_entries_ = entries;
    bool one_slice_ = false;
    float depth_ = 0.5f;
};

VOXLAB_EXHIBIT(Exhibit)

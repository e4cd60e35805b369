// Lesson 08: four texture units in a row blend neighbouring slices, and light them.

#include "fixed_pipeline/combiner.hpp"
#include "fixed_pipeline/slice_quad.hpp"
#include "scene/orbit.hpp"
#include "stacks.hpp"
#include "views.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

// Units 0 and 1 hold the colours of the stored slices on either side of the one being drawn, and
// units 2 and 3 their normals. The alpha of glColor says how near it is to the second of each.
constexpr Operand previous{GL_PREVIOUS}, constant{GL_CONSTANT}, weight{GL_PRIMARY_COLOR, true};
constexpr Operation keep{GL_REPLACE, {previous}};
constexpr Operation mix_colors{GL_INTERPOLATE, {{{GL_TEXTURE1}, {GL_TEXTURE0}, weight}}};
constexpr Operation mix_normals{GL_INTERPOLATE, {{{GL_TEXTURE3}, {GL_TEXTURE2}, weight}}};
constexpr Operation dot_product{GL_DOT3_RGB, {previous, constant}};

void combine_unlit() {
    combine(0, {GL_REPLACE, {{{GL_TEXTURE0}}}}, keep);
    combine(1, mix_colors, mix_colors);
}

/// colour · (ambient + diffuse · N·L). The brightness waits in alpha while the colours are mixed.
void combine_diffuse(const Lighting& lighting, glm::vec3 to_light) {
    const glm::vec4 light = packed(glm::min(lighting.diffuse, 1.0f) * to_light);
    combine(0, mix_normals, keep);
    combine(1, {GL_DOT3_RGBA, {previous, constant}}, keep,
            light);  // It sets alpha too, regardless.
    combine(2, mix_colors, {GL_ADD, {previous, constant}}, glm::vec4(lighting.ambient));
    combine(3, {GL_MODULATE, {previous, {GL_PREVIOUS, true}}}, mix_colors);
}

/// A colour that falls quickly as N turns away from `halfway`, with opacity · specular as alpha.
void combine_specular(const Lighting& lighting, glm::vec3 halfway) {
    constexpr Operation steepen{GL_SUBTRACT, {previous, constant}, 4};  // 4 (x - 0.75)
    constexpr Operation product{GL_MODULATE, {previous, constant}};
    constexpr Operation square{GL_MODULATE, {previous, previous}};
    const glm::vec4 numbers(glm::vec3(0.75f), lighting.specular);
    combine(0, mix_normals, mix_colors);
    combine(1, dot_product, keep, packed(halfway));
    combine(2, steepen, product, numbers);
    combine(3, lighting.shininess < 10 ? square : steepen, keep, numbers);
}

class TextureCombiners : public VolumeLesson {
public:
    explicit TextureCombiners(const Input& input)
        : VolumeLesson(input, {"transfer", "lighting"}), labelled_(!input.is_scene_file) {
        if (input.is_scene_file) light_ = {0, 0};
        settings.add("light", light_, {-90, 90, false, Interval{-180, 180}},
                     "The light's place: degrees to the right of the eye, and above it");
        settings.add("slices", slices_, {0.25f, 8, true}, "Slices drawn for each one stored");
        settings.add("filter", filter_, {"bilinear", "trilinear"}, "What lies between slices");
        settings.add("correction", correction_, "Fit the opacity to the distance between slices");
        settings.add("reversed", reversed_, "The mistake of drawing from near to far");
        settings.add("view", view_, {"picture", "filters", "terms"}, "What to show");
        // Some drivers stop clamping each unit's result to 0 to 1 when the picture holds floats.
        if (GLEW_ARB_color_buffer_float) glClampColorARB(GL_CLAMP_FRAGMENT_COLOR, GL_TRUE);
    }

    void draw(const Frame& frame) override {
        frame.clear(scene.background);
        for (int pane = 0; pane < panes(); ++pane) {
            draw_stack(panes() == 1 ? frame : frame.pane(Rect{}.cell(pane, panes())),
                       lighting_in(view_, pane, scene.lighting),
                       view_ == View::filters ? static_cast<Filter>(pane) : filter_);
        }
    }

    void annotate(const Overlay& overlay) override {
        name_panes(overlay, view_);
        if (labelled_) count_slices(overlay, scene, slices_);
    }

    bool wants_draft() const override { return true; }

private:
    enum class Filter { bilinear, trilinear };

    int panes() const { return static_cast<int>(view_) + 1; }

    void draw_stack(const Frame& frame, const Lighting& lighting, Filter filter) {
        const Camera camera = scene_for(frame).camera;
        const int axis = facing_axis(scene.grid(), scene.camera);
        const Grid stored = stacks_.grid(frame.coarse);
        const Grid drawn = resliced(stored, axis, frame.coarse ? glm::min(slices_, 1.0f) : slices_);
        const float thickness = correction_ ? sample_distance(drawn, scene.camera, axis) /
                                                  scene.grid().smallest_spacing()
                                            : 1;
        stacks_.classify(scene.transfer, thickness);

        std::vector stacks{&stacks_.colors(axis, frame.coarse)};
        if (lighting.enabled) stacks.push_back(&stacks_.normals(axis, frame.coarse));
        const int units = 2 * std::ssize(stacks);
        const glm::vec3 to_light = -turned(camera, light_).forward();
        // A hair more of the eye's direction, so that a light right behind does not cancel it.
        const glm::vec3 halfway = glm::normalize(to_light - 1.0001f * camera.forward());

        std::vector<StackSlice> slices = far_to_near(drawn, camera, axis);
        if (reversed_) std::ranges::reverse(slices);
        load_volume_camera(frame, camera, drawn);
        glEnable(GL_BLEND);
        for (const StackSlice& slice : slices) {
            const int last = stored.size[axis] - 1;
            const auto place = glm::clamp<float>(slice.depth * (last + 1) - 0.5f, 0, last);
            const auto before = static_cast<int>(place);
            for (int unit = 0; unit < units; ++unit) {
                stacks[unit / 2]->slices[glm::min(before + unit % 2, last)].bind(unit);
            }
            const float part = place - before;
            glColor4f(1, 1, 1, filter == Filter::trilinear ? part : glm::round(part));

            lighting.enabled ? combine_diffuse(lighting, to_light) : combine_unlit();
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            draw_slice(slice, units);

            if (!lighting.enabled || lighting.specular == 0) continue;
            combine_specular(lighting, halfway);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE);  // A highlight adds light, and hides nothing.
            draw_slice(slice, units);
        }
    }

    LitStacks stacks_{scene.volume};
    bool labelled_;
    glm::vec2 light_{-30, 25};
    float slices_ = 2;
    Filter filter_ = Filter::trilinear;
    bool correction_ = true;
    bool reversed_ = false;
    View view_ = View::picture;
};

int main(int argc, char** argv) {
    return run_lesson<TextureCombiners>(argc, argv, {"Texture combiners", Pipeline::fixed});
}

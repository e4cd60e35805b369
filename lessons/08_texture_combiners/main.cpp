// Lesson 08: four texture units in a row blend neighbouring slices, and light them.
#include "combiner.hpp"
#include "fixed_pipeline/slice_quad.hpp"
#include "scene/orbit.hpp"
#include "stacks.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

// Units 0 and 1 hold the colours of the stored slices on either side of the one being drawn, and
// units 2 and 3 their normals. The alpha of glColor says how near it is to the second of each.
constexpr Operand previous{GL_PREVIOUS}, constant{GL_CONSTANT}, weight{GL_PRIMARY_COLOR, true};
constexpr Operation keep{GL_REPLACE, {previous}};
constexpr Operation mix_colors{GL_INTERPOLATE, {{{GL_TEXTURE1}, {GL_TEXTURE0}, weight}}};
constexpr Operation mix_normals{GL_INTERPOLATE, {{{GL_TEXTURE3}, {GL_TEXTURE2}, weight}}};
constexpr Operation dot_product{GL_DOT3_RGB, {previous, constant}};

/// Each call gives one unit an operation for colour, and another for alpha.
void combine_unlit() {
    combine(0, {GL_REPLACE, {{{GL_TEXTURE0}}}}, keep);
    combine(1, mix_colors, mix_colors);
}

/// colour · (ambient + diffuse · N·L). The brightness waits in alpha while the colours are mixed.
void combine_diffuse(const Lighting& lighting, glm::vec3 to_light) {
    const glm::vec4 light = packed(glm::min(lighting.diffuse, 1.0f) * to_light);
    combine(0, mix_normals, keep);
    combine(1, {GL_DOT3_RGBA, {previous, constant}}, keep, light);  // It sets alpha too.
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
    explicit TextureCombiners(const Input& input) : VolumeLesson(input, {"transfer", "lighting"}) {
        settings.add("light", light, {-90, 90, false, Interval{-180, 180}},
                     "The light's place: degrees to the right of the eye, and above it");
        settings.add("slices", slices, {0.25f, 8, true}, "Slices drawn for each one stored");
        settings.add("filter", filter, {"bilinear", "trilinear"}, "What lies between slices");
    }

    void draw(const Frame& frame) override {
        const Camera camera = scene_for(frame).camera;
        const int axis = facing_axis(scene.grid(), scene.camera);
        const Grid drawn = resliced(stacks.grid(frame), axis, slices);
        stacks.classify(scene.transfer, thickness(drawn, axis));

        const glm::vec3 to_light = -turned(camera, light).forward();
        // A hair more of the eye's direction, so that a light right behind does not cancel it.
        const glm::vec3 halfway = glm::normalize(to_light - 1.0001f * camera.forward());

        frame.clear(scene.background);
        load_volume_camera(frame, camera, drawn);
        glEnable(GL_BLEND);
        for (const StackSlice& slice : in_order(drawn, camera, axis)) {
            const int units = bind_neighbours(slice, frame);
            scene.lighting.enabled ? combine_diffuse(scene.lighting, to_light) : combine_unlit();
            glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
            draw_slice(slice, units);

            if (!scene.lighting.enabled || scene.lighting.specular == 0) continue;
            combine_specular(scene.lighting, halfway);
            glBlendFunc(GL_SRC_ALPHA, GL_ONE);  // A highlight adds light, and hides nothing.
            draw_slice(slice, units);
        }
    }

protected:
    enum class Filter { bilinear, trilinear };

    /// Binds the stored slices on either side of `slice`. Returns how many units that takes.
    int bind_neighbours(const StackSlice& slice, const Frame& frame) {
        std::vector stored{&stacks.colors(slice.axis, frame).slices};
        if (scene.lighting.enabled) stored.push_back(&stacks.normals(slice.axis, frame).slices);
        const int units = 2 * std::ssize(stored);
        const int last = std::ssize(*stored[0]) - 1;
        const auto place = glm::clamp<float>(slice.depth * (last + 1) - 0.5f, 0, last);
        const auto before = static_cast<int>(place);
        for (int unit = 0; unit < units; ++unit) {
            stored[unit / 2]->at(glm::min(before + unit % 2, last)).bind(unit);
        }
        const float part = place - before;
        glColor4f(1, 1, 1, filter == Filter::trilinear ? part : glm::round(part));
        return units;
    }

    /// How much of the volume one drawn slice stands for, in smallest spacings.
    virtual float thickness(const Grid& drawn, int axis) const {
        return sample_distance(drawn, scene.camera, axis) / scene.grid().smallest_spacing();
    }

    virtual std::vector<StackSlice> in_order(const Grid& drawn, Camera camera, int axis) const {
        return far_to_near(drawn, camera, axis);
    }

    LitStacks stacks{scene.volume};  ///< Lesson 07's colours, and the voxels' normals.
    glm::vec2 light{-30, 25};
    float slices = 2;
    Filter filter = Filter::trilinear;
};

int main(int argc, char** argv) {
    return run_lesson<TextureCombiners>(argc, argv, {"Texture combiners", Pipeline::fixed});
}

// Lesson 23: draw the surfaces on which the volume has given values, with no triangles.
// A ray has crossed one wherever the two ends of a segment lie on different sides of its value.
// Halving that segment a few times then finds the place: that is the setting `refine`.
#include "gpu/ray_caster.hpp"
#include "scene/surface_settings.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// Nothing behind one opaque surface can show, so its rays need nothing but their first hit.
bool first_hit_is_enough(const Scene& scene) {
    const std::vector<Isosurface> surfaces = scene.drawn_isosurfaces();
    return scene.mode == Mode::isosurface && surfaces.size() == 1 && surfaces[0].color.a == 1;
}

class Isosurfaces : public VolumeLesson {
public:
    /// The mode `isosurface` draws the surfaces alone, and `composite` draws them in the volume.
    explicit Isosurfaces(const Input& input)
        : VolumeLesson(input,
                       {"step", "transfer", "gradient_opacity", "lighting", "threshold",
                        "isosurfaces", "refine"},
                       {Mode::composite, Mode::isosurface}) {
        // Begin with an opaque surface round the dense material, and a translucent one round all.
        if (scene.drawn_isosurfaces().empty()) {
            scene.mode = Mode::isosurface;
            scene.isosurfaces = {suggested[0], suggested[1]};
        }
        add_surface_settings(settings, scene, suggested);  // each one's value, colour and opacity
    }

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame)); }

protected:
    void cast_rays(const Frame& frame, const Scene& shown) {
        if (first_hit_is_enough(shown)) {
            // A whole ray caster in one loop: walk to the first crossing, refine it, and light it.
            caster.draw(frame, shown, "23_isosurfaces/first_hit.frag");
        } else {
            // Lesson 21's march, in which each crossing is one more layer for "over".
            caster.draw(frame, shown, "23_isosurfaces/layers.frag");
        }
    }

    RayCaster caster{shaders};
    std::vector<Isosurface> suggested = suggest_isosurfaces(*scene.volume);
};

int main(int argc, char** argv) {
    return run_lesson<Isosurfaces>(argc, argv, {"Isosurfaces"});
}

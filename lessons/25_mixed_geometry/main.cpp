// Lesson 25: triangles and a volume in one picture. Each ray stops where it meets a surface.
#include "gpu/ray_caster.hpp"
#include "instrument.hpp"
#include "transfer/hounsfield.hpp"
#include "volume/histogram.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// The value that parts the object from the air.
float skin_value(const Volume& volume) {
    return spans_hounsfield_units(volume) ? -400 : make_histogram(volume, 4096).best_split();
}

class MixedGeometry : public VolumeLesson {
public:
    explicit MixedGeometry(const Input& input)
        : VolumeLesson(input,
                       {"step", "transfer", "gradient_opacity", "lighting", "threshold",
                        "isosurfaces", "refine", "clip", "meshes"},
                       {Mode::composite, Mode::isosurface}) {
        const Interval values = scene.volume->range();
        settings.add("skin", has_skin, "Draw an isosurface as triangles");
        settings.add("skin.value", skin.isovalue, {values.low, values.high, false, any_number},
                     "The value for marching cubes");
        settings.add("skin.opacity", skin.color.a, {0, 1}, "Of one crossing of the skin");

        const float reach = glm::length(scene.grid().center()) + 2 * scene.grid().radius();
        settings.add("instrument", has_instrument, "Draw a needle");
        settings.add("instrument.tip", instrument.tip, {-reach, reach}, "Where its point is");
        settings.add("instrument.direction", instrument.direction, {-1, 1},
                     "From its point to its handle");
    }

    void draw(const Frame& frame) override {
        // RayCaster first peels the meshes into layers: each pixel's nearest surface, the one
        // behind that, and so on. Then it runs our shader once for each layer, from near to far.
        // The shader marches up to the layer, adds it, and hands the sum on to the next pass.
        caster.draw(frame, with_meshes(scene_for(frame)), "25_mixed_geometry/raycast.frag");
    }

protected:
    Scene with_meshes(Scene shown) {
        if (has_skin) shown.meshes.push_back(skin);
        if (has_instrument) {
            if (built_for.changed(instrument)) parts = instrument.meshes();
            shown.meshes.insert(shown.meshes.end(), parts.begin(), parts.end());
        }
        return shown;
    }

    RayCaster caster{shaders};

    // A mesh with a value and no triangles gets them from the volume, by marching cubes.
    bool has_skin = true;
    SceneMesh skin{.isovalue = skin_value(*scene.volume), .color = {0.96f, 0.70f, 0.56f, 0.4f}};

    // This one brings its own, which are made again only when it has moved.
    bool has_instrument = true;
    Instrument instrument = instrument_through(scene.grid(), scene.camera);
    Watch<Instrument> built_for;
    std::vector<SceneMesh> parts;
};

int main(int argc, char** argv) {
    return run_lesson<MixedGeometry>(argc, argv, {"Mixed geometry"});
}

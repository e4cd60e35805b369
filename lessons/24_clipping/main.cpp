// Lesson 24: cut the volume open by shortening every ray, and light the face that the cut leaves.
// A convex shape keeps a single span of any ray, so the march just starts later and ends sooner.
#include "app/clip_handles.hpp"
#include "gpu/ray_caster.hpp"
#include "scene/clip_openings.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class Clipping : public VolumeLesson {
public:
    explicit Clipping(const Input& input)
        : VolumeLesson(
              input,
              {"step", "transfer", "gradient_opacity", "lighting", "window", "threshold",
               "isosurfaces", "refine", "clip", "cut_faces"},
              {Mode::composite, Mode::mip, Mode::average, Mode::distance, Mode::isosurface}) {
        if (scene.clip.empty()) {
            scene.clip = {shapes[0]};
            scene.cut_faces = true;  // Light the cut by the shape's normal, not by the gradient.
        }
        settings.add(
            {.name = "shape",
             .help = "Start again with one shape of this kind",
             .kind = Setting::Kind::choice,
             .choices = {{"none", none}, {"plane", 0}, {"box", 1}, {"sphere", 2}, {"slab", 3}},
             .get = [this] { return glm::vec3(first_shape()); },
             .set = [this](glm::vec3 to) { choose_shape(static_cast<int>(to.x)); }});
    }

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame)); }

    // The mouse moves, tilts and resizes a shape by handles that are drawn over the picture.
    void annotate(const Overlay& overlay) override { handles.draw(overlay, scene); }
    bool on_pointer(const Pointer& pointer) override { return handles.on_pointer(pointer, scene); }

protected:
    static constexpr int none = -1;

    /// The shapes of `shown.clip` reach the shader as uniforms, so moving one changes no texture.
    /// The volume's box is just one more shape to it: there are no entry and exit passes.
    void cast_rays(const Frame& frame, const Scene& shown) {
        caster.draw(frame, shown, "24_clipping/raycast.frag");
    }

    int first_shape() const {
        return scene.clip.empty() ? none : static_cast<int>(scene.clip[0].index());
    }

    /// A shape of that kind that is there already stays where it has been dragged.
    void choose_shape(int kind) {
        if (kind == first_shape()) return;
        scene.clip.clear();
        if (kind != none) scene.clip.push_back(shapes[kind]);
    }

    RayCaster caster{shaders};
    ClipHandles handles;

    /// A plane, a box, a sphere and a slab, each placed to open the volume towards the eye.
    std::vector<ClipShape> shapes = opening_shapes(scene.grid(), scene.camera);
};

int main(int argc, char** argv) {
    return run_lesson<Clipping>(argc, argv, {.title = "Clipping", .size = {800, 660}});
}

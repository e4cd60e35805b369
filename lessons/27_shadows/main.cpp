// Lesson 27: light is absorbed on its way in, too. A shadow ray, from a sample to the lamp, finds
// the fraction T that arrives. The setting `shadows` says where such rays start:
//   rays:    at every visible sample, in every frame;
//   volume:  at every cell of a 3D texture, the light volume, in which samples then look T up.
#include "gpu/ray_caster.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// Over the viewer's right shoulder. From the eye, each shadow would hide behind what casts it.
glm::vec3 place_for_lamp(const Grid& grid, const Camera& camera) {
    const glm::vec3 towards = 2.2f * (camera.right() + camera.upward()) - 2.6f * camera.forward();
    return grid.center() + grid.radius() * towards;
}

class VolumeShadows : public VolumeLesson {
public:
    explicit VolumeShadows(const Input& input)
        : VolumeLesson(input,
                       {"step", "transfer", "transfer_2d", "gradient_opacity", "lighting",
                        "threshold", "isosurfaces", "refine", "clip", "jitter", "preintegration",
                        "light", "shadows", "shadow_step", "shadow_resolution"},
                       {Mode::composite, Mode::isosurface}) {
        if (!scene.light_has_place()) {
            scene.light = {true, place_for_lamp(scene.grid(), scene.camera)};
            scene.lighting.diffuse *= 1.4f;  // Shadows only ever take light away.
            scene.shadows = Shadows::volume;
        }
        settings.add("translucency", translucency, {0, 1}, "How far scattered light gets");
        settings.add_color("tint", tint, "The colours that get furthest");
    }

    void draw(const Frame& frame) override { cast_rays(frame, scene_for(frame)); }

protected:
    /// RayCaster first fills the light volume, if there is one and it is out of date. T does not
    /// depend on the eye, so turning the camera leaves it as it is.
    void cast_rays(const Frame& frame, const Scene& shown) {
        caster.draw(frame, shown, "27_shadows/raycast.frag",
                    [this](const Shader& shader) { set_uniforms(shader); });
    }

    virtual void set_uniforms(const Shader& shader) {
        // Some of the light that is lost was only scattered, and carries on. If a share k of the
        // loss is final, what arrives is T to the power k. Each colour has a k of its own.
        shader.set("absorbed", 1.0f - 0.75f * translucency * tint);

        // Such a power makes much of very little, so shadow rays must then go on into the dark.
        if (translucency > 0) shader.set("dark_enough", faintest_light);
    }

    RayCaster caster{shaders};
    float translucency = 0;
    glm::vec3 tint{1, 0.72f, 0.45f};  // In flesh, red gets further than blue.
};

int main(int argc, char** argv) {
    return run_lesson<VolumeShadows>(argc, argv,
                                     {.title = "Shadows", .input = "scenes/sunlit_smoke.json"});
}

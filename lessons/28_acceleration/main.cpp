// Lesson 28: the same picture from fewer samples. Leave out those that cannot matter.
#include "gpu/ray_caster.hpp"
#include "proxy_shape.hpp"
#include "transfer/opacity.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

class Acceleration : public VolumeLesson {
public:
    explicit Acceleration(const Input& input)
        : VolumeLesson(
              input,
              {"step", "transfer", "transfer_2d", "gradient_opacity", "lighting", "window",
               "threshold", "isosurfaces", "refine", "clip", "jitter", "preintegration"},
              {Mode::composite, Mode::mip, Mode::average, Mode::distance, Mode::isosurface}) {
        settings.add("termination", termination, "End a ray once it is opaque");
        settings.add("skipping", skipping, "Leap over empty blocks");
        settings.add("proxy", has_proxy, "March only from the first occupied block to the last");
        settings.add("proxy.side", proxy_side, {4, 32}, "Of the proxy's blocks, in voxels");
    }

    void draw(const Frame& frame) override { cast_rays(frame, {}); }

protected:
    void cast_rays(const Frame& frame, std::vector<std::string> defines) {
        const Scene shown = scene_for(frame);
        if (skipping) defines.emplace_back("SKIPPING");  // RayCaster brings the distance map.
        if (has_proxy) {
            defines.emplace_back("PROXY");
            draw_proxy(frame, shown);
        }
        const auto set_uniforms = [&](const Shader& shader) {
            shader.set("opaque_enough", termination ? nearly_opaque : 2.0f);  // 2: never
            if (!has_proxy) return;
            shader.set("entry_points", entry.color());  // in place of the box's
            shader.set("exit_points", exit.color());
        };
        caster.draw(frame, shown, "28_acceleration/raycast.frag", set_uniforms, defines);
    }

    /// Lesson 19's two passes, with the blocks that can show in place of the box.
    void draw_proxy(const Frame& frame, const Scene& shown) {
        const Mesh& faces = proxy.faces(shown, proxy_side);
        const glm::mat4 to_world = shown.grid().texture_to_world();
        const Shader& shader = shaders.use("lib/box.vert", "28_acceleration/proxy.frag");
        shader.set("box_to_clip", shown.camera.world_to_clip(frame.aspect()) * to_world);
        glFrontFace(glm::determinant(to_world) > 0 ? GL_CCW : GL_CW);
        // Faces between the eye and the near plane count too. A parallel view has no such gap.
        if (!shown.camera.parallel()) glEnable(GL_DEPTH_CLAMP);

        // A ray may cross many faces. The nearest is its entry, and the farthest its exit.
        glEnable(GL_DEPTH_TEST);
        const auto draw_faces = [&](Framebuffer& target, bool nearest) {
            glClearDepth(nearest ? 1 : 0);
            glDepthFunc(nearest ? GL_LESS : GL_GEQUAL);
            target.frame_like(frame).clear(glm::vec4(0));
            target.color().set_filter(GL_NEAREST);
            shader.set("is_entry", nearest);
            faces.draw();
        };
        draw_faces(exit, false);
        draw_faces(entry, true);  // last, since it leaves the depth test's usual settings
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_DEPTH_CLAMP);
    }

    RayCaster caster{shaders};
    bool termination = true;
    bool skipping = true;
    bool has_proxy = true;
    ProxyShape proxy;
    int proxy_side = 8;
    Framebuffer entry{{GL_RGBA32F}, Framebuffer::Depth::with_stencil};
    Framebuffer exit{{GL_RGBA32F}, Framebuffer::Depth::with_stencil};
};

int main(int argc, char** argv) {
    return run_lesson<Acceleration>(argc, argv, {"Going faster"});
}

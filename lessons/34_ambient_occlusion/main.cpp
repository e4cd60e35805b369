// Lesson 34: guess from the G-buffer how much of its surroundings each pixel's surface can see.
#include "deferred/blur.hpp"
#include "deferred/g_buffer.hpp"
#include "surface_lesson.hpp"

using namespace voxlab;

class AmbientOcclusion : public SurfaceLesson {
public:
    explicit AmbientOcclusion(const Input& input) : SurfaceLesson(input) {
        settings.add("method", method, {"depth", "normals"}, "What the probes are placed by");
        settings.add("radius", radius, {0.01f, 0.4f, true}, "Their reach, in radii of the subject");
        settings.add("probes", probes, {2, 64}, "How many each pixel sends out");
        settings.add("turn_probes", turn_probes, "Give neighbouring pixels different probes");
        settings.add("range_check", range_check, "Ignore what is far in front of a probe");
        settings.add("strength", strength, {0.5f, 4}, "The power to which openness is raised");
    }

    void draw(const Frame& frame) override {
        fill_g_buffer(frame);
        send_probes(frame);
        light(frame, blurred("34_ambient_occlusion/edge_aware.frag"));
    }

protected:
    enum class Method { depth, normals };

    /// As in lesson 33. No later pass knows what was drawn.
    void fill_g_buffer(const Frame& frame) {
        g_buffer.fill(shaders, frame, scene_for(frame).camera, [&] { draw_surface(frame); });
    }

    /// Each pixel tries a few points near its surface. Those not buried make its openness.
    void send_probes(const Frame& frame) {
        noisy.frame(frame.size).clear(glm::vec4(1));
        const Shader& shader =
            shaders.use_screen("34_ambient_occlusion/occlusion.frag",
                               {method == Method::normals ? "USE_NORMALS" : "DEPTH_ALONE"});
        g_buffer.apply(shader);
        set_camera(shader, scene_for(frame).camera, frame);
        shader.set("radius", radius * surface_radius());
        shader.set("probe_count", probes);
        shader.set("turn_probes", turn_probes);
        shader.set("range_check", range_check);
        fill_frame();
    }

    /// Neighbouring pixels sent different probes, and a blur pools them.
    const Texture& blurred(const char* fragment_shader) {
        const Shader& shader = shaders.use_screen(fragment_shader);
        g_buffer.apply(shader);
        shader.set("radius", radius * surface_radius());
        return blur.apply(shader, noisy.color(), 2);  // Just enough for a pattern 4 pixels wide.
    }

    /// The openness dims the ambient light, and only that.
    void light(const Frame& frame, const Texture& openness) {
        frame.clear(scene.background);
        const Shader& shader = shaders.use_screen("34_ambient_occlusion/light.frag");
        g_buffer.apply(shader);
        shader.set("openness", openness);
        shader.set("strength", strength);
        fill_frame();
    }

    GBuffer g_buffer;
    Framebuffer noisy{{GL_R32F}};
    Blur blur{GL_R32F};
    Method method = Method::normals;
    float radius = 0.14f;
    float strength = 2.5f;
    int probes = 16;
    bool turn_probes = true;
    bool range_check = true;
};

int main(int argc, char** argv) {
    return run_lesson<AmbientOcclusion>(argc, argv,
                                        {"Ambient occlusion", Pipeline::core, {960, 540}});
}

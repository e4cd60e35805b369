// Lesson 33: first write down what each pixel sees, then let each light visit the pixels near it.
#include "app/lesson.hpp"
#include "deferred/surfaces.hpp"
#include "light_swarm.hpp"
#include "props/hall.hpp"

using namespace voxlab;

void attach(GLenum attachment, const Texture& texture) {
    texture.set_filter(GL_NEAREST);  // Half of one surface and half of another is no surface.
    glFramebufferTexture2D(GL_FRAMEBUFFER, attachment, GL_TEXTURE_2D, texture.id(), 0);
}

class DeferredShading : public Lesson {
public:
    DeferredShading() {
        settings.add("lights", light_count, {1, 1000, true}, "How many lights there are");
        settings.add("reach", reach, {0.5f, 4}, "How far each one shines, in metres");
        settings.add("extent", extent, {0.4f, 1.5f}, "The size of the solid drawn round it");
        settings.add("time", time, {0, 60, false, any_number}, "In seconds");
        orbit(camera);
    }

    void draw(const Frame& frame) override {
        lights.place(light_count, time, reach, camera);
        frame.clear(ink::paper);
        fill_g_buffer(frame);
        hand_g_buffer_to(shaders.use_screen("33_deferred_shading/ambient.frag"));
        fill_frame();
        add_lights(frame, "33_deferred_shading/light.frag");
    }

protected:
    void make_g_buffer(glm::ivec2 size) {
        positions = Texture(size, GL_RGBA32F);
        normals = Texture(size, GL_RGBA16F);
        paints = Texture(size, GL_RGBA8);
        depths = Texture(size, GL_DEPTH24_STENCIL8, {GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, {}});

        g_buffer = bind_new_framebuffer();
        attach(GL_COLOR_ATTACHMENT0, positions);
        attach(GL_COLOR_ATTACHMENT1, normals);
        attach(GL_COLOR_ATTACHMENT2, paints);
        attach(GL_DEPTH_STENCIL_ATTACHMENT, depths);

        // The fragment shader's output at location i goes to the i-th of these.
        const GLenum targets[] = {GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1, GL_COLOR_ATTACHMENT2};
        glDrawBuffers(3, targets);
    }

    /// The first pass. It lights nothing.
    void fill_g_buffer(const Frame& frame) {
        if (glm::ivec2(positions.size()) != frame.size) make_g_buffer(frame.size);
        glBindFramebuffer(GL_FRAMEBUFFER, g_buffer.id());
        glClearColor(0, 0, 0, 0);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        set_camera(shaders.use("lib/surface.vert", "lib/g_buffer.frag"), camera, frame);
        glEnable(GL_CULL_FACE);
        glEnable(GL_DEPTH_TEST);
        draw_meshes();
        glDisable(GL_DEPTH_TEST);

        // Back to the frame, which gets a copy of the depths for the lights to be tested against.
        const int width = frame.size.x, height = frame.size.y;
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, frame.framebuffer);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_DEPTH_BUFFER_BIT,
                          GL_NEAREST);
    }

    virtual void draw_meshes() const { hall_mesh.draw(); }

    void hand_g_buffer_to(const Shader& shader) const {
        shader.set("positions", positions);
        shader.set("normals", normals);
        shader.set("paints", paints);
    }

    /// The second pass. A solid is drawn round each light, and lights the pixels that it covers.
    void add_lights(const Frame& frame, const char* fragment_shader) {
        const Shader& shader = shaders.use("33_deferred_shading/extent.vert", fragment_shader);
        set_camera(shader, camera, frame);
        shader.set("size", extent);
        lights.apply(shader);
        hand_g_buffer_to(shader);

        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);  // Light adds up, in any order.
        glCullFace(GL_FRONT);         // Draw back faces, which are visible from inside too.
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_GEQUAL);  // Skip surfaces behind them: the light cannot reach those.
        glDepthMask(GL_FALSE);
        lights.draw_instances();
    }

    Mesh hall_mesh = mesh_of(hall::model());
    Camera camera = hall::camera();
    LightSwarm lights;
    Handle g_buffer;
    Texture positions, normals, paints, depths;
    int light_count = 1000;
    float reach = 1.5f, extent = 1, time = 0;
};

int main(int argc, char** argv) {
    return run_lesson<DeferredShading>(argc, argv,
                                       {"Deferred shading", Pipeline::core, {960, 560}});
}

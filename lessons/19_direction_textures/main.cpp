// Lesson 19: draw the volume's box into two textures, which then hold both ends of every ray.
#include "base/error.hpp"
#include "base/watch.hpp"
#include "gl/mesh.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// A texture, and the framebuffer object through which it is drawn into.
struct Target {
    Texture texture;
    Handle framebuffer;
};

Target make_target(glm::ivec2 size, GLenum storage) {
    Texture texture(size, storage);
    texture.set_filter(GL_NEAREST);  // Mixing with the background would give a false position.

    GLuint id = 0;
    glGenFramebuffers(1, &id);
    Handle framebuffer(id, [](GLuint old) { glDeleteFramebuffers(1, &old); });
    glBindFramebuffer(GL_FRAMEBUFFER, id);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.id(), 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        fail("this driver cannot draw into a texture of that size and storage");
    }
    return {std::move(texture), std::move(framebuffer)};
}

class DirectionTextures : public VolumeLesson {
public:
    explicit DirectionTextures(const Input& input) : VolumeLesson(input, {}) {}

    void draw(const Frame& frame) override {
        draw_passes(frame, GL_RGBA32F);
        show(frame, Quantity::direction);
    }

protected:
    enum class Quantity { entry, exit, direction, length };

    /// Passes 1 and 2 paint each point of the box with its own place: the front, then the back.
    void draw_passes(const Frame& frame, GLenum storage) {
        if (target_inputs_.changed(frame.size, storage)) {
            entry_points = make_target(frame.size, storage);
            exit_points = make_target(frame.size, storage);
        }
        const glm::mat4 box_to_world = scene.grid().texture_to_world();
        const glm::mat4 world_to_clip = scene_for(frame).camera.world_to_clip(frame.aspect());
        shaders.use("lib/box.vert", "lib/box.frag")
            .set("box_to_clip", world_to_clip * box_to_world);

        // A volume stored mirror-wise turns every triangle round.
        glFrontFace(glm::determinant(box_to_world) > 0 ? GL_CCW : GL_CW);
        glEnable(GL_CULL_FACE);
        draw_faces(entry_points, GL_BACK);
        draw_faces(exit_points, GL_FRONT);
        glDisable(GL_CULL_FACE);
    }

    virtual void draw_faces(const Target& target, GLenum left_out) const {
        glBindFramebuffer(GL_FRAMEBUFFER, target.framebuffer.id());
        // The viewport and the scissor belong to the context, and are still set for the window.
        glViewport(0, 0, target.texture.size().x, target.texture.size().y);
        glDisable(GL_SCISSOR_TEST);
        glClearColor(0, 0, 0, 0);  // Alpha 0: this pixel's ray misses the box.
        glClear(GL_COLOR_BUFFER_BIT);
        glCullFace(left_out);
        cube_.draw();
    }

    /// Pass 3 reads both textures at every pixel, and subtracts.
    void show(const Frame& frame, Quantity quantity) {
        frame.clear(scene.background);  // This binds the picture again, viewport, scissor and all.
        const Shader& shader = shaders.use_screen("19_direction_textures/show.frag");
        shader.set("entry_points", entry_points.texture);
        shader.set("exit_points", exit_points.texture);
        shader.set("texture_to_world", glm::mat3(scene.grid().texture_to_world()));
        shader.set("diagonal", 2 * scene.grid().radius());
        shader.set("view", static_cast<int>(quantity));
        fill_frame();
    }

    Target entry_points, exit_points;

private:
    Mesh cube_ = Mesh::unit_cube();
    Watch<glm::ivec2, GLenum> target_inputs_;
};

int main(int argc, char** argv) {
    return run_lesson<DirectionTextures>(argc, argv,
                                         {"Direction textures", Pipeline::core, {1000, 360}});
}

// Lesson 12: cut the volume's box into polygons that face the eye, and blend them far to near.
#include "geometry/slice_polygons.hpp"
#include "gl/mesh.hpp"
#include "gpu/curve_texture.hpp"
#include "gpu/volume_texture.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// The polygons in which planes across `normal`, `distance` apart, cut the box: the farthest first.
Slices cut_far_to_near(const Grid& grid, glm::vec3 normal, float distance) {
    // The box is the unit cube, in which a point p lies at the depth dot(rates, p).
    const glm::vec3 rates = glm::transpose(glm::mat3(grid.texture_to_world())) * normal;
    const float farthest = glm::dot(glm::max(rates, 0.0f), glm::vec3(1));
    Slices slices{normal, distance};
    for (int k = 0; (k + 0.5f) * distance < depth_along(grid, normal); ++k) {
        slices.polygons.push_back(cut_cube(rates, farthest - (k + 0.5f) * distance));
    }
    return slices;
}

/// Each polygon as a fan of triangles. OpenGL blends the triangles of one draw call in order.
Mesh triangles_of(const Slices& slices) {
    std::vector<glm::vec3> corners;
    for (const SlicePolygon& polygon : slices.polygons) {
        for (std::size_t i = 2; i < polygon.size(); ++i) {
            corners.insert(corners.end(), {polygon[0], polygon[i - 1], polygon[i]});
        }
    }
    return {GL_TRIANGLES, corners};
}

class ViewAlignedSlices : public VolumeLesson {
public:
    explicit ViewAlignedSlices(const Input& input)
        : VolumeLesson(input, {"step", "transfer", "window"}, {Mode::composite, Mode::mip}) {
        settings.add("slices", count_, {0, 1000}, "How many there are; 0 leaves it to the step");
    }

    void draw(const Frame& frame) override {
        const Scene shown = scene_for(frame);
        const glm::vec3 normal = shown.camera.forward();  // Every slice faces the eye.
        draw_slices(frame, shown, cut_far_to_near(shown.grid(), normal, distance(shown, normal)));
    }

protected:
    /// From one slice to the next, in world units.
    float distance(const Scene& shown, glm::vec3 normal) const {
        return count_ > 0 ? depth_along(shown.grid(), normal) / count_ : shown.step_length();
    }

    void draw_slices(const Frame& frame, const Scene& shown, const Slices& slices) {
        use_shader(shown, slices);
        frame.clear(shown.background);
        if (shown.mode == Mode::mip) {
            // The background must not take part, so each pixel starts from the value at a wall.
            Mesh::unit_cube().draw();
            glBlendEquation(shown.window.of(Mode::mip).width() < 0 ? GL_MIN : GL_MAX);
        }
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // "over"
        triangles_of(slices).draw();
        glDisable(GL_BLEND);
    }

private:
    void use_shader(const Scene& shown, const Slices& slices) {
        const Interval values = shown.volume->range(), window = shown.window.of(Mode::mip);
        const Camera& camera = shown.camera;
        const glm::mat4 box_to_world = shown.grid().texture_to_world();
        table_.update(shown.transfer, values);

        const char* mode = shown.mode == Mode::mip ? "MODE_MIP" : "MODE_COMPOSITE";
        const Shader& shader = shaders.use("lib/box.vert", "lib/slices.frag", {mode});
        shader.set("box_to_clip", camera.world_to_clip(shown.aspect()) * box_to_world);
        shader.set("volume", volume_);
        shader.set("value_range", glm::vec2(values.low, values.high));
        shader.set("window", glm::vec2(window.low, window.high));
        shader.set("transfer", table_.texture());
        shader.set("transfer_domain", table_.domain());

        // From these, each fragment works out how far its line of sight goes between two slices.
        shader.set("texture_to_world", box_to_world);
        shader.set("eye",
                   camera.parallel() ? glm::vec4(-camera.forward(), 0) : glm::vec4(camera.eye, 1));
        shader.set("slice_normal", slices.normal);
        shader.set("slice_distance", slices.distance / shown.grid().smallest_spacing());
    }

    Texture volume_ = upload_volume(*scene.volume);
    TransferTexture table_;
    int count_ = 0;
};

int main(int argc, char** argv) {
    return run_lesson<ViewAlignedSlices>(argc, argv, {"View-aligned slices"});
}

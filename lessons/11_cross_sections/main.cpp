// Lesson 11: the whole volume in one 3D texture, which a polygon can cut at any angle.
#include "gl/mesh.hpp"
#include "volume_app/volume_lesson.hpp"

using namespace voxlab;

/// One float for each voxel, from 0 at the low end of `values` to 1 at the high end.
Handle make_3d_texture(const Volume& volume, Interval values) {
    const std::vector<float> texels = for_all_voxels<float>(
        volume.grid(), [&](glm::ivec3 voxel) { return values.fraction(volume.at(voxel)); });

    GLuint id = 0;
    glGenTextures(1, &id);
    glBindTexture(GL_TEXTURE_3D, id);
    for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
        glTexParameteri(GL_TEXTURE_3D, axis, GL_CLAMP_TO_EDGE);  // or the far side would leak in
    }
    const glm::ivec3 size = volume.size();
    glTexImage3D(GL_TEXTURE_3D, 0, GL_R32F, size.x, size.y, size.z, 0, GL_RED, GL_FLOAT,
                 texels.data());
    return {id, [](GLuint old) { glDeleteTextures(1, &old); }};
}

/// A square through `point` that is sure to reach right across the box, in texture coordinates.
Mesh square_through(const Grid& grid, glm::vec3 point, glm::vec3 normal) {
    const glm::vec3 other = glm::abs(normal.z) < 0.7f ? glm::vec3(0, 0, 1) : glm::vec3(0, 1, 0);
    const glm::vec3 right = glm::normalize(glm::cross(other, normal));
    const glm::vec3 up = glm::cross(normal, right);
    std::vector<glm::vec3> corners;
    for (const glm::vec2 side : {glm::vec2(-1, -1), {1, -1}, {1, 1}, {-1, 1}}) {
        const glm::vec3 reach = 2 * grid.radius() * (side.x * right + side.y * up);
        corners.push_back(point + transform_direction(grid.world_to_texture(), reach));
    }
    return {GL_TRIANGLE_FAN, corners};
}

class CrossSections : public VolumeLesson {
public:
    explicit CrossSections(const Input& input) : VolumeLesson(input, {"window"}, {Mode::mip}) {
        constexpr const char* names[] = {"slice_x", "slice_y", "slice_z"};
        for (int axis = 0; axis < 3; ++axis) {
            settings.add(names[axis], voxel[axis], {0, scene.grid().size[axis] - 1.0f},
                         "The voxel to cut through");
        }
        settings.add("tilt", tilt_, {-180, 180},
                     "The plane's angle from z, and its rotation around z");
        settings.add("linear", linear_, "Interpolate between voxels");
    }

    void draw(const Frame& frame) override {
        if (texture.id() == 0) texture = make_3d_texture(*scene.volume, scene.volume->range());
        frame.clear(scene.background);
        use_shader(scene_for(frame).camera.world_to_clip(frame.aspect()));
        square_through(scene.grid(), voxel_center(), tilted_normal()).draw();
    }

protected:
    const Shader& use_shader(const glm::mat4& world_to_clip) {
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_3D, texture.id());
        const GLint filter = linear_ ? GL_LINEAR : GL_NEAREST;  // eight texels mixed, or just one
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, filter);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MAG_FILTER, filter);

        const Interval values = scene.volume->range(), window = scene.window.of(scene.mode);
        const Shader& shader = shaders.use("lib/box.vert", "11_cross_sections/section.frag");
        shader.set("volume", 1);  // The unit's number, as in lesson 09.
        shader.set("box_to_clip", world_to_clip * scene.grid().texture_to_world());
        shader.set("value_range", glm::vec2(values.low, values.high));
        shader.set("window", glm::vec2(window.low, window.high));
        shader.set("rim_color", glm::vec3(ink::orange));
        return shader;
    }

    /// In texture coordinates, where slice k of n is at (k + 0.5) / n.
    virtual glm::vec3 voxel_center() const {
        return (glm::vec3(voxel) + 0.5f) / glm::vec3(scene.grid().size);
    }

    glm::vec3 tilted_normal() const {
        const float lean = glm::radians(tilt_.x), turn = glm::radians(tilt_.y);
        return {glm::sin(lean) * glm::cos(turn), glm::sin(lean) * glm::sin(turn), glm::cos(lean)};
    }

    Handle texture;
    glm::ivec3 voxel = scene.grid().size / 2;

private:
    glm::vec2 tilt_{35, -70};
    bool linear_ = true;
};

int main(int argc, char** argv) {
    return run_lesson<CrossSections>(argc, argv, {"Cross-sections", Pipeline::core, {1000, 540}});
}

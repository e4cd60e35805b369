#include "light_swarm.hpp"

#include <glm/gtc/constants.hpp>

#include "props/lights.hpp"

namespace voxlab {
namespace {

constexpr int corner_count = 60;

}  // namespace

std::vector<glm::vec3> icosahedron_round_unit_ball() {
    // Its corners are those of three golden rectangles. Each eighth of space holds one whole face,
    // and halves of three more.
    const auto golden = glm::golden_ratio<float>();
    const float scale = glm::sqrt(3.0f) / (golden * golden);
    const glm::mat3 face(0, 1, golden, golden, 0, 1, 1, golden, 0);
    std::vector<glm::vec3> corners;
    for (int eighth = 0; eighth < 8; ++eighth) {
        const glm::vec3 signs = 1 - 2 * (glm::ivec3(eighth, eighth / 2, eighth / 4) % 2);
        const auto add = [&](glm::vec3 first, glm::vec3 second, glm::vec3 third) {
            if (glm::dot(glm::cross(first * signs, second * signs), third * signs) < 0)
                std::swap(first, second);
            for (const glm::vec3 corner : {first, second, third})
                corners.push_back(scale * signs * corner);
        };
        add(face[0], face[1], face[2]);
        for (int axis = 0; axis < 3; ++axis) {
            glm::vec3 mirrored = face[(axis + 2) % 3];
            mirrored[axis] *= -1;
            if (signs[axis] > 0) add(face[axis], face[(axis + 2) % 3], mirrored);
        }
    }
    return corners;
}

LightSwarm::LightSwarm() {
    GLuint array = 0, buffer = 0;
    glGenVertexArrays(1, &array);
    glGenBuffers(1, &buffer);
    vertex_array_ = {array, [](GLuint id) { glDeleteVertexArrays(1, &id); }};
    corners_ = {buffer, [](GLuint id) { glDeleteBuffers(1, &id); }};
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, corner_count * sizeof(glm::vec3),
                 icosahedron_round_unit_ball().data(), GL_STATIC_DRAW);
    glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
    glEnableVertexAttribArray(0);
}

void LightSwarm::place(int count, float seconds, float reach, const Camera& camera) {
    const glm::mat4 view = camera.view();
    std::vector<glm::vec4> texels(2 * static_cast<std::size_t>(count));
    for (int i = 0; i < count; ++i) {
        const PointLight light = hall_light(i, seconds);
        texels[i] = {glm::vec3(view * glm::vec4(light.position, 1)), reach};
        texels[count + i] = {light.color, 0};
    }
    lights_ = Texture(glm::ivec2(count, 2), GL_RGBA32F, texels.data());
}

void LightSwarm::apply(const Shader& shader) const {
    shader.set("lights", lights_);
}

void LightSwarm::draw_instances() const {
    glBindVertexArray(vertex_array_.id());
    glDrawArraysInstanced(GL_TRIANGLES, 0, corner_count, lights_.size().x);
}

}  // namespace voxlab

// Painted triangles, and the few shapes that Part VI's scenes are built from.
#pragma once

#include <array>
#include <glm/glm.hpp>
#include <vector>

namespace voxlab {

/// Every three vertices are a triangle, counter-clockwise from outside. A paint is a colour and one
/// more number, whose meaning each scene states.
struct Model {
    std::vector<glm::vec3> positions;
    std::vector<glm::vec3> normals;
    std::vector<glm::vec4> paints;

    /// Flat, and seen from the side on which its corners run counter-clockwise.
    void add_quad(const std::array<glm::vec3, 4>& corners, glm::vec4 paint);
    void add_box(glm::vec3 low, glm::vec3 high, glm::vec4 paint);

    /// A square rod without ends.
    void add_rod(glm::vec3 from, glm::vec3 to, float width, glm::vec4 paint);

    /// What a lathe makes. `outline` is (radius, height) from the bottom up, round an upright axis
    /// through `base`. Its gentle bends are smoothed, and its sharp ones are left as edges.
    void add_turned(glm::vec3 base, const std::vector<glm::vec2>& outline, int sides,
                    glm::vec4 paint);
    void add_ball(glm::vec3 center, float radius, int sides, glm::vec4 paint);
};

/// The point of the unit circle that is `turns` of the way round from (1, 0).
glm::vec2 on_circle(float turns);

}  // namespace voxlab

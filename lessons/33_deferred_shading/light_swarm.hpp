// The hall's lights on the GPU, and a solid to draw round each of them.
#pragma once

#include <vector>

#include "gl/shader.hpp"
#include "scene/camera.hpp"

namespace voxlab {

/// The 20 triangles of an icosahedron that just holds the ball of radius 1.
std::vector<glm::vec3> icosahedron_round_unit_ball();

class LightSwarm {
public:
    LightSwarm();

    /// Uploads the first `count` lights as they are after `seconds`, in the camera's view space.
    void place(int count, float seconds, float reach, const Camera& camera);

    /// Hands them to a shader that includes lib/point_light.glsl.
    void apply(const Shader& shader) const;

    /// Draws the icosahedron once for each light, in one call. The vertex shader finds its corners
    /// at location 0, and the light's number in gl_InstanceID.
    void draw_instances() const;

private:
    Texture lights_;  ///< A column for each light: its position and reach, then its colour.
    Handle vertex_array_;
    Handle corners_;
};

}  // namespace voxlab

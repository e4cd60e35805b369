#include "fixed_pipeline/slice_quad.hpp"

#include <glm/gtc/type_ptr.hpp>

#include "volume/slice.hpp"

namespace voxlab {

void load_volume_camera(const Frame& frame, const Camera& camera, const Grid& grid) {
    load_camera(frame, camera);
    glMultMatrixf(glm::value_ptr(grid.texture_to_world()));
}

void draw_slice(const StackSlice& slice, int units) {
    glBegin(GL_QUADS);
    for (const glm::vec3 corner : slice.corners()) {
        const glm::vec2 in_texture = in_slice(corner, slice.axis);
        for (int unit = 0; unit < units; ++unit) {
            glMultiTexCoord2f(GL_TEXTURE0 + unit, in_texture.x, in_texture.y);
        }
        glVertex3f(corner.x, corner.y, corner.z);
    }
    glEnd();
}

}  // namespace voxlab

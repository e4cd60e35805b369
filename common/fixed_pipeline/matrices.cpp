#include "fixed_pipeline/matrices.hpp"

#include <glm/gtc/type_ptr.hpp>

namespace voxlab {

void load_camera(const Frame& frame, const Camera& camera) {
    frame.bind();
    glMatrixMode(GL_PROJECTION);
    glLoadMatrixf(glm::value_ptr(camera.projection(frame.aspect())));
    glMatrixMode(GL_MODELVIEW);
    glLoadMatrixf(glm::value_ptr(camera.view()));
}

}  // namespace voxlab

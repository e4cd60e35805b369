#include "volume/grid.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace voxlab {

glm::mat4 Grid::voxel_to_world() const {
    return glm::scale(glm::translate(glm::mat4(1), origin) * glm::mat4(axes), spacing);
}

glm::mat4 Grid::texture_to_world() const {
    return glm::scale(glm::translate(voxel_to_world(), glm::vec3(-0.5f)), glm::vec3(size));
}

Grid Grid::resized(glm::ivec3 new_size) const {
    const glm::vec3 old_voxels_in_one = glm::vec3(size) / glm::vec3(new_size);
    return {new_size,
            spacing * old_voxels_in_one,
            to_world((old_voxels_in_one - 1.0f) / 2.0f),
            axes,
            anatomical,
            anchor};
}

Grid centered_grid(glm::ivec3 size, glm::vec3 spacing) {
    return {size, spacing, -glm::vec3(size - 1) / 2.0f * spacing};
}

}  // namespace voxlab

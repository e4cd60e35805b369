#include "proxy_shape.hpp"

#include "geometry/block_faces.hpp"
#include "gpu/volume_texture.hpp"

namespace voxlab {

const Mesh& ProxyShape::faces(const Scene& scene, int side) {
    if (grid_inputs_.changed(scene.volume, side)) {
        const std::optional<Volume> reduced = reduced_to_fit(*scene.volume);
        grid_ = make_min_max_grid(reduced ? *reduced : *scene.volume, side);
    }
    const std::vector<Interval> visible = visible_values(scene);
    if (!face_inputs_.changed(scene.volume, side, visible)) return faces_;

    const std::vector<std::uint8_t> distances = empty_distances(grid_, visible);
    const auto shows = [&](glm::ivec3 block) { return distances[grid_.blocks.offset(block)] == 0; };
    const std::vector<glm::ivec3> corners = outer_faces(grid_.blocks.size, shows);

    // The outermost faces stand half a voxel off the box, so that rounding loses none of it.
    const glm::vec3 size = size_on_gpu(*scene.volume);
    std::vector<glm::vec3> positions(corners.size());
    std::ranges::transform(corners, positions.begin(), [&](glm::ivec3 corner) {
        const glm::vec3 voxel = glm::mix(glm::min(glm::vec3(corner * side), size), glm::vec3(-1),
                                         glm::equal(corner, glm::ivec3(0)));
        return (voxel + 0.5f) / size;
    });
    faces_ = Mesh(GL_TRIANGLES, positions);
    return faces_;
}

}  // namespace voxlab

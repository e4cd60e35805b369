#include "visibility/polygon_mesh.hpp"

namespace voxlab {

Mesh polygon_mesh(const Polygons& polygons) {
    std::vector<glm::vec3> positions, normals;
    std::vector<glm::vec4> colors;
    for (const auto& [corners, color, plane, tag] : polygons) {
        for (std::size_t i = 2; i < corners.size(); ++i) {
            positions.insert(positions.end(), {corners[0], corners[i - 1], corners[i]});
            normals.insert(normals.end(), 3, plane.normal);
            colors.insert(colors.end(), 3, color);
        }
    }
    return {GL_TRIANGLES, positions, normals, colors};
}

}  // namespace voxlab

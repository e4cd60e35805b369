#include "scan_surface.hpp"

#include <cmath>

#include "geometry/marching_cubes.hpp"
#include "volume/resample.hpp"

namespace voxlab {

void ScanSurface::draw(float value, glm::vec4 paint) {
    if (!is_ready(value)) {
        const glm::vec3 extent = volume_.grid().extent();
        const float spacing =
            std::cbrt(extent.x) * std::cbrt(extent.y) * std::cbrt(extent.z) / side_;
        const glm::ivec3 size = glm::min(glm::max(glm::ivec3(extent / spacing), 2), volume_.size());
        if (!reduced_ && size != volume_.size()) reduced_ = reduced(volume_, size);
        const TriangleMesh surface = marching_cubes(reduced_ ? *reduced_ : volume_, value);
        mesh_ = Mesh(surface.positions, surface.normals, surface.triangles);
        value_ = value;
    }
    glVertexAttrib4fv(2, &paint.x);  // An input with no buffer has this value at every vertex.
    mesh_.draw();
}

}  // namespace voxlab

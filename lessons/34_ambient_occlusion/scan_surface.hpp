// A scan's isosurface as a mesh, with no more triangles than there is time for.
#pragma once

#include <optional>

#include "gl/mesh.hpp"
#include "volume/volume.hpp"

namespace voxlab {

class ScanSurface {
public:
    /// A volume of more than about `side`³ voxels is reduced first. It must outlive this object.
    ScanSurface(const Volume& volume, float side) : volume_(volume), side_(side) {}

    /// Whether draw() has its triangles already.
    bool is_ready(float value) const { return value_ == value; }

    /// Draws the surface on which the volume has `value`, for lib/surface.vert.
    void draw(float value, glm::vec4 paint);

private:
    const Volume& volume_;
    float side_;
    std::optional<Volume> reduced_;
    std::optional<float> value_;
    Mesh mesh_;
};

}  // namespace voxlab

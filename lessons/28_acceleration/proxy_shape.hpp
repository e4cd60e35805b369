// A shape that fits more tightly than the box: the blocks of the volume that can show.
#pragma once

#include "base/watch.hpp"
#include "gl/mesh.hpp"
#include "skipping/empty_space.hpp"

namespace voxlab {

class ProxyShape {
public:
    /// Every face between an occupied block and an empty one or the outside, in texture
    /// coordinates. A block is `side` voxels across. They are made again only if they must be.
    const Mesh& faces(const Scene& scene, int side);

private:
    Watch<std::shared_ptr<const Volume>, int> grid_inputs_;
    Watch<std::shared_ptr<const Volume>, int, std::vector<Interval>> face_inputs_;
    MinMaxGrid grid_;
    Mesh faces_;
};

}  // namespace voxlab

// What VTK's legacy and XML files share: values at points or in cells, and several arrays of them.
#pragma once

#include <array>

#include "formats/voxel_reader.hpp"

namespace voxlab {

/// The points of a data set.
struct VtkPoints {
    glm::ivec3 size{1};
    glm::dmat3 steps{1};
    glm::dvec3 origin{0};

    /// Takes the spacing and the origin from a rectilinear grid's coordinates, if they are even.
    void set_coordinates(int axis, const Voxels& coordinates);

    /// A cell's value lies in the middle of the points round it.
    Grid grid(bool of_cells) const;
};

struct VtkArray {
    std::string name;
    int channels = 1;
    bool of_cells = false;
    std::function<Voxels(std::size_t count)> read;
};

/// `pick` counts through every channel of every array. With none it is the first array, and a
/// notice names the others.
Volume read_vtk_array(const VtkPoints& points, const std::vector<VtkArray>& arrays,
                      const ReadOptions& options);

}  // namespace voxlab

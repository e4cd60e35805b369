// A building as rooms, and the openings between them (lesson 32).
#pragma once

#include <optional>

#include "visibility/polygon.hpp"

namespace voxlab {

struct Portal {
    Polygon opening;  ///< Its front faces the cell that it leads out of.
    int leads_to = 0;
};

/// A box, walled in except at its portals, and all that is in it.
struct Cell {
    glm::vec3 min{0};
    glm::vec3 max{0};
    Polygons polygons;
    std::vector<Portal> portals;
};

/// The first of the cells that holds `point`, if any does.
std::optional<int> cell_holding(const std::vector<Cell>& cells, glm::vec3 point);

/// How far `point` is outside the box round a portal, along the axis on which that is most.
float gap_to(const Portal& portal, glm::vec3 point);

}  // namespace voxlab

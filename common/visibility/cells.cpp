#include "visibility/cells.hpp"

#include <algorithm>

namespace voxlab {

std::optional<int> cell_holding(const std::vector<Cell>& cells, glm::vec3 point) {
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        if (glm::clamp(point, cells[cell].min, cells[cell].max) == point) return cell;
    }
    return {};
}

float gap_to(const Portal& portal, glm::vec3 point) {
    glm::vec3 min = portal.opening.corners.front(), max = min;
    for (const glm::vec3& corner : portal.opening.corners) {
        min = glm::min(min, corner);
        max = glm::max(max, corner);
    }
    const glm::vec3 gap = glm::abs(point - glm::clamp(point, min, max));
    return std::max({gap.x, gap.y, gap.z});
}

}  // namespace voxlab

// A furnished building of three by three rooms, the outer eight in a loop (lessons 31 and 32).
// Lengths are in metres, from its south-west corner at floor level.
#pragma once

#include "base/rect.hpp"
#include "visibility/cells.hpp"

namespace voxlab {

struct Building {
    /// From the middle of one wall to the middle of the next, and from floor to ceiling.
    static constexpr glm::vec3 room_size{5, 4, 2.8f};
    static constexpr glm::vec2 extent{15, 12};

    Building();

    /// All that is in the rooms.
    Polygons interior() const;

    /// The rooms cut down, inside their shell, to be looked into from above.
    Polygons cutaway() const;

    /// The floor, for someone who keeps clear of the walls: the nearest point of it to `wanted`.
    glm::vec2 nearest_free_place(glm::vec2 wanted) const;

    std::vector<Cell> rooms;       ///< Row by row, from the south-west.
    Polygons shell;                ///< The outsides and tops of the walls, once they are cut down.
    std::vector<Rect> footprints;  ///< Of the furniture.
};

/// Cuts polygons of the building off below the tops of its doors, to let us look in from above.
Polygons cut_down(const Polygons& polygons);

/// A place on a walk round the loop of rooms, which closes as `fraction` goes from 0 to 1.
glm::vec2 place_on_tour(float fraction);

}  // namespace voxlab

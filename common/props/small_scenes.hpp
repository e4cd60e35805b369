// Scenes that each put one question to a visibility algorithm (lessons 29 to 31).
// All lie round the origin with z up, and are made to be seen from -y.
#pragma once

#include "visibility/polygon.hpp"

namespace voxlab {

/// Three triangles that do not touch. The tip of each lies over the base of the next.
Polygons cyclic_triangles();

/// Two triangles that pass through each other.
Polygons crossing_triangles();

/// A row of boards that runs into the distance. A poster hangs 0.01 before each, and follows it in
/// the list.
Polygons posters();

/// Blocks of houses, many behind each other.
Polygons town();

/// Three sheets of glass that all cross each other, in a ring of opaque needles.
Polygons glass_star(float opacity);

/// Five upright walls, tagged 0 to 4. Three are of glass.
Polygons five_walls();

}  // namespace voxlab

// The building from above, with what the eye can see of it.
#pragma once

#include "props/polygon_painter.hpp"
#include "ui/overlay.hpp"

namespace voxlab {

/// Looks straight down, with north at the top and the whole building in view.
Camera map_camera(float aspect);

/// What is `drawn` is bright, and the rest dim.
void draw_map(const Frame& frame, PolygonPainter& painter, const Building& building,
              const Polygons& drawn);

/// Each glimpse at the height of the eye, coloured by the number of doors that it has passed.
void draw_frusta(PolygonPainter& painter, const Building& building,
                 const std::vector<Glimpse>& glimpses, float eye_height);

/// The eye, and the glimpses' edges.
void label_map(const Overlay& pane, const Building& building, const std::vector<Glimpse>& glimpses,
               const Camera& camera);

}  // namespace voxlab

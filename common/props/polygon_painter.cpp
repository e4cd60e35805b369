#include "props/polygon_painter.hpp"

#include "visibility/polygon_mesh.hpp"

namespace voxlab {
namespace {

/// A map of the floor that is darker under the furniture, with soft edges.
Texture make_floor_shade(const Building& building) {
    Raster<float> shade(glm::ivec2(10.0f * Building::extent), 1);
    for (int y = 0; y < shade.size().y; ++y) {
        for (int x = 0; x < shade.size().x; ++x) {
            const glm::vec2 place = pixel_center({x, y}, shade.size()) * Building::extent;
            for (const Rect& footprint : building.footprints) {
                const float gap =
                    glm::distance(place, glm::clamp(place, footprint.min, footprint.max));
                shade.at(x, y) *= glm::mix(0.66f, 1.0f, glm::smoothstep(-0.1f, 0.3f, gap));
            }
        }
    }
    return {shade.size(), GL_R8, shade.data()};
}

}  // namespace

PolygonPainter::PolygonPainter(ShaderLibrary& shaders, const Building& building)
    : shaders_(shaders), floor_shade_(make_floor_shade(building)) {}

void PolygonPainter::aim(const Frame& frame, const Camera& camera) {
    frame.bind();
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    // As far out as it can be, the near plane leaves most depth values for the scene (lesson 29).
    const float near_plane = camera.distance() / 25, far_plane = camera.distance() + 50;
    world_to_clip_ = camera.projection(frame.aspect(), near_plane, far_plane) * camera.view();
}

void PolygonPainter::draw_plain(const Polygons& polygons) const {
    shaders_.use("lib/polygon.vert", "lib/polygon.frag").set("world_to_clip", world_to_clip_);
    polygon_mesh(polygons).draw();
}

void PolygonPainter::draw_lit(const Polygons& polygons, float brightness) const {
    const Shader& shader = shaders_.use("lib/polygon.vert", "lib/building.frag");
    shader.set("world_to_clip", world_to_clip_);
    shader.set("room_size", Building::room_size);
    shader.set("extent", Building::extent);
    shader.set("floor_shade", floor_shade_);
    shader.set("brightness", brightness);
    polygon_mesh(polygons).draw();
}

}  // namespace voxlab

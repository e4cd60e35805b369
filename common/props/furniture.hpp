// Furniture made of boxes, measured in metres (lessons 31 and 32).
#pragma once

#include "base/rect.hpp"
#include "visibility/polygon.hpp"

namespace voxlab {

/// Adds furniture to a room, and notes the patch of floor that each piece stands over.
class Furnisher {
public:
    Furnisher(Polygons& polygons, std::vector<Rect>& footprints, glm::vec2 room_corner)
        : polygons_(polygons), footprints_(footprints), room_corner_(room_corner) {}

    /// Where in the room the next pieces go. At 0 degrees they face +y.
    Furnisher& at(glm::vec2 place, float degrees = 0);

    // These have the middle of their back at that place.
    void bookcase();
    void sofa(glm::vec3 color);
    void bed(glm::vec3 color);
    void painting(glm::vec2 size);

    // These have their middle there.
    void table(glm::vec2 size);
    void chair(glm::vec3 color);
    void plant();
    void rug(glm::vec2 size, glm::vec3 color);
    void lamp(float ceiling);
    void showcase(glm::vec3 color);
    void glass_screens();

private:
    glm::vec3 placed(glm::vec3 point) const;
    void add(Polygon polygon);
    void box(glm::vec3 min, glm::vec3 max, glm::vec3 color, float opacity = 1);
    void block(glm::vec2 size, float bottom, float top, glm::vec3 color, float opacity = 1);
    void legs(glm::vec2 size, float height);
    void stands_on(glm::vec2 min, glm::vec2 max);
    float next_random();

    Polygons& polygons_;
    std::vector<Rect>& footprints_;
    glm::vec2 room_corner_;
    glm::vec2 place_{0};
    glm::mat2 turn_{1};
    int drawn_ = 0;
};

}  // namespace voxlab

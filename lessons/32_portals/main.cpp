// Lesson 32: draw only what can be seen through the doors, and the doors behind those.
#include <algorithm>

#include "app/lesson.hpp"
#include "frustum.hpp"
#include "props/polygon_painter.hpp"

using namespace voxlab;

/// One look into a cell. A cell that is seen through two doors has two.
struct Glimpse {
    int cell = 0;
    Frustum frustum;  ///< Planes through the eye. What is in front of them all is in sight.
    int doors = 0;    ///< How many lie between it and the eye.
};

struct PortalWalk {
    const std::vector<Cell>& cells;
    glm::vec3 eye;
    float doorway = 0.05f;  ///< An eye that is nearer than this to a portal stands in it.
    std::vector<int> path;  ///< The cells between the eye and the one being visited.
    std::vector<Glimpse> glimpses;

    void visit(int cell, const Frustum& frustum) {
        // A line of sight that has left a convex cell never comes back to it.
        if (std::ranges::count(path, cell) > 0) return;
        glimpses.push_back({cell, frustum, static_cast<int>(path.size())});

        path.push_back(cell);
        for (const Portal& portal : cells[cell].portals) {
            if (gap_to(portal, eye) < doorway) {
                visit(portal.leads_to, frustum);  // The eye is in both cells at once.
            } else if (portal.opening.plane.height(eye) > 0) {
                const Polygon window = clipped(portal.opening, frustum);
                if (window.corners.empty()) continue;
                visit(portal.leads_to, frustum_through(eye, window.corners));
            }
        }
        path.pop_back();
    }

    std::vector<Glimpse> look(const Frustum& view) {
        if (const std::optional<int> home = cell_holding(cells, eye)) visit(*home, view);
        return glimpses;
    }
};

/// Each polygon that reaches into a glimpse of its cell: whole, and once.
Polygons polygons_in(const std::vector<Cell>& cells, const std::vector<Glimpse>& glimpses) {
    Polygons seen;
    for (int cell = 0; cell < std::ssize(cells); ++cell) {
        for (const Polygon& polygon : cells[cell].polygons) {
            const auto shows_it = [&](const Glimpse& glimpse) {
                return glimpse.cell == cell && !clipped(polygon, glimpse.frustum).corners.empty();
            };
            if (std::ranges::any_of(glimpses, shows_it)) seen.push_back(polygon);
        }
    }
    return seen;
}

class Portals : public Lesson {
public:
    Portals() {
        settings.add("place", place, {0, Building::extent.x}, "Metres east and north");
        settings.add("heading", heading, {-180, 180}, "Degrees left of east");
        settings.add("fov", fov, {20, 110}, "The vertical angle of view, in degrees");
    }

    void draw(const Frame& frame) override {
        const Camera viewer = camera();
        seen = polygons_in(building.rooms, find_glimpses(frustum_of(viewer, frame.aspect())));

        // Culling only makes the list shorter. Within it, the z-buffer still decides, and glass
        // must still come last and from far to near.
        Polygons solid, glass;
        for (const Polygon& one : seen) (one.color.a < 1 ? glass : solid).push_back(one);
        frame.clear(ink::paper);
        painter.aim(frame, viewer);
        glEnable(GL_DEPTH_TEST);
        painter.draw_lit(solid);
        glDepthMask(GL_FALSE);
        painter.draw_lit(cut_back_to_front(glass, viewer.eye));
        glDepthMask(GL_TRUE);
    }

protected:
    virtual std::vector<Glimpse> find_glimpses(const Frustum& view) {
        return PortalWalk{building.rooms, camera().eye}.look(view);
    }

    Camera camera() const {
        const glm::vec3 eye(building.nearest_free_place(place), 1.5f);
        const float angle = glm::radians(heading);
        return {
            .eye = eye, .target = eye + glm::vec3(glm::cos(angle), glm::sin(angle), 0), .fov = fov};
    }

    Building building;
    PolygonPainter painter{shaders, building};
    Polygons seen;
    glm::vec2 place{5.9f, 2.0f};
    float heading = 35, fov = 65;
};

int main(int argc, char** argv) {
    return run_lesson<Portals>(argc, argv, {"Cells and portals", Pipeline::core, {1100, 480}});
}

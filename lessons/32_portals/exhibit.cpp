// Lesson 32's figures: a map of what is seen, lesser kinds of culling, and ways to walk about.
#include <fmt/core.h>

#include <utility>

#include "app/exhibit.hpp"
#include "main.cpp"

/// The part of a cell's floor plan that a glimpse takes in.
Polygon footprint(const Building& building, const Glimpse& glimpse, float height) {
    constexpr glm::vec4 inks[] = {ink::orange, ink::blue, ink::green, ink::pink, ink::white};
    const Cell& cell = building.rooms[glimpse.cell];
    const glm::vec3 size = cell.max - cell.min;
    return clipped(make_quad({glm::vec2(cell.min), height}, {size.x, 0, 0}, {0, size.y, 0},
                             inks[glimpse.doors % std::size(inks)]),
                   glimpse.frustum);
}

/// Looks straight down, with north at the top and the whole building in view.
Camera map_camera(float aspect) {
    const glm::vec2 middle = Building::extent / 2.0f, shown = Building::extent + 0.8f;
    return {.eye = {middle, 10},
            .target = {middle, 0},
            .up = {0, 1, 0},
            .height = glm::max(shown.y, shown.x / aspect)};
}

/// What is `drawn` is bright, and the rest dim.
void draw_map(const Frame& frame, PolygonPainter& painter, const Building& building,
              const Polygons& drawn) {
    const auto from_above = [](Polygons polygons) {
        std::erase_if(polygons, [](const Polygon& polygon) { return polygon.plane.normal.z == 0; });
        return cut_down(polygons);
    };
    painter.aim(frame, map_camera(frame.aspect()));
    glEnable(GL_DEPTH_TEST);
    painter.draw_lit(from_above(drawn), 0.7f);
    painter.draw_lit(from_above(building.interior()), 0.25f);  // The same depth again is not less.

    Polygons walls = building.shell;
    for (Polygon& wall : walls) wall.color = ink::grey;
    painter.draw_plain(walls);
}

/// Each glimpse at the height of the eye, coloured by the number of doors that it has passed.
void draw_frusta(PolygonPainter& painter, const Building& building,
                 const std::vector<Glimpse>& glimpses, float eye_height) {
    Polygons wedges;
    wedges.reserve(glimpses.size());
    for (const Glimpse& glimpse : glimpses) {
        wedges.push_back(footprint(building, glimpse, eye_height));
        wedges.back().color.a = 0.45f;
    }
    glDisable(GL_DEPTH_TEST);
    painter.draw_plain(wedges);
}

/// The eye, and the glimpses' edges.
void label_map(const Overlay& pane, const Building& building, const std::vector<Glimpse>& glimpses,
               const Camera& camera) {
    const auto at = [&](glm::vec3 place) {
        return map_camera(pane.aspect()).project(place, pane.aspect());
    };
    for (const Glimpse& glimpse : glimpses) {
        const Polygon wedge = footprint(building, glimpse, camera.eye.z);
        for (std::size_t i = 0; i < wedge.corners.size(); ++i) {
            pane.line(at(wedge.corners[i]), at(wedge.corners[(i + 1) % wedge.corners.size()]),
                      wedge.color);
        }
    }
    pane.arrow(at(camera.eye), at(camera.eye + camera.forward()), ink::white);
    pane.dot(at(camera.eye), ink::white, 5);
}

class Exhibit : public Portals {
public:
    Exhibit() {
        settings.add("culling", culling_, {"none", "frustum", "portals"}, "What is left undrawn");
        settings.add("doorways", doorways_, "Off: the mistake of forgetting an eye in a doorway")
            .shown_when([this] { return culling_ == Culling::portals; });
        settings.add("tour", tour_, {0, 1}, "A place on a walk round the loop of rooms").set =
            [this](glm::vec3 value) { join_tour(value.x); };
        settings.add("touring", touring_, "Walk on by itself; Space starts and stops");
        settings.add("map", map_shown_, "Show the map and the numbers");
        for (Setting setting : std::exchange(settings, {})) {
            if (setting.name == "place") setting.help += "; I and K walk, or drag on the map";
            if (setting.name == "heading") setting.help += "; J and L turn, or drag on the picture";
            settings.add(setting);
        }
        for (const Cell& room : building.rooms) total_ += room.polygons.size();
    }

    void draw(const Frame& frame) override {
        frame.clear(ink::paper);
        Portals::draw(frame.pane(picture_part()));
        if (!map_shown_) return;
        draw_map(frame.pane(map_part), painter, building, seen);
        if (culling_ != Culling::none) draw_frusta(painter, building, glimpses_, camera().eye.z);
    }

    void annotate(const Overlay& overlay) override {
        if (!map_shown_) return;
        label_map(overlay.pane(map_part), building,
                  culling_ == Culling::none ? std::vector<Glimpse>() : glimpses_, camera());
        const Overlay side = overlay.pane({{map_part.min.x, 0}, {1, 1}});
        side.title(fmt::format("{} of {} polygons drawn", seen.size(), total_));
        side.caption(fmt::format("{:.0f}% saved", 100.0 * (total_ - seen.size()) / total_));
    }

    bool on_key(char key) override {
        const glm::vec2 stride = 0.2f * glm::vec2(camera().forward());
        switch (key) {
            case 'i': place = building.nearest_free_place(place + stride); return true;
            case 'k': place = building.nearest_free_place(place - stride); return true;
            case 'j': turn(5); return true;
            case 'l': turn(-5); return true;
            case ' ': touring_ = !touring_; return true;
            default: return false;
        }
    }

    bool on_pointer(const Pointer& pointer) override {
        if (pointer.action == Pointer::Action::hover) return false;
        if (pointer.action == Pointer::Action::press) {
            drags_on_map_ = !picture_part().contains(pointer.point);
        } else if (!drags_on_map_) {
            turn(fov * pointer.aspect * (pointer.point.x - last_x_));
        }
        last_x_ = pointer.point.x;
        if (drags_on_map_) {
            const float aspect = pointer.aspect * map_part.size().x / map_part.size().y;
            const Ray down =
                map_camera(aspect).ray_through(map_part.fraction(pointer.point), aspect);
            place = building.nearest_free_place(down.origin);
        }
        return true;
    }

    bool advance(float seconds) override {
        if (touring_) join_tour(glm::fract(tour_ + seconds / 45));
        return touring_;
    }

private:
    enum class Culling { none, frustum, portals };
    static constexpr Rect map_part{{0.6f, 0.07f}, {1, 0.92f}};

    Rect picture_part() const { return {{0, 0}, {map_shown_ ? map_part.min.x : 1, 1}}; }

    std::vector<Glimpse> find_glimpses(const Frustum& view) override {
        if (culling_ == Culling::portals) {
            glimpses_ = doorways_ ? Portals::find_glimpses(view)
                                  : PortalWalk{building.rooms, camera().eye, 0}.look(view);
            return glimpses_;
        }
        // Without portals, every room is looked into. A frustum of no planes holds everything.
        glimpses_.clear();
        for (int room = 0; room < std::ssize(building.rooms); ++room) {
            glimpses_.push_back({room, culling_ == Culling::frustum ? view : Frustum()});
        }
        return glimpses_;
    }

    void turn(float degrees) { heading = glm::mod(heading + degrees + 180, 360.0f) - 180; }

    void join_tour(float fraction) {
        tour_ = fraction;
        place = place_on_tour(fraction);
        const glm::vec2 ahead = place_on_tour(fraction + 0.06f) - place;
        heading = glm::degrees(glm::atan(ahead.y, ahead.x));
    }

    Culling culling_ = Culling::portals;
    bool doorways_ = true;
    float tour_ = 0;
    bool touring_ = false;
    bool map_shown_ = true;

    std::vector<Glimpse> glimpses_;
    std::size_t total_ = 0;
    bool drags_on_map_ = false;
    float last_x_ = 0;
};

VOXLAB_EXHIBIT(Exhibit)

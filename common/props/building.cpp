#include "props/building.hpp"

#include <algorithm>
#include <array>

#include "props/furniture.hpp"

namespace voxlab {
namespace {

constexpr float half_wall = 0.08f, skirting = 0.14f;
constexpr float door_width = 1.3f, door_height = 2.15f, cut_height = 2;
constexpr glm::vec3 up{0, 0, 1};
constexpr glm::vec4 white{0.95f, 0.94f, 0.90f, 1}, slate{0.25f, 0.27f, 0.32f, 1};

struct Door {
    std::array<int, 2> rooms;
    glm::vec2 middle;
};

/// The first eight are the loop, in order.
constexpr std::array<Door, 11> doors{{{{0, 1}, {5, 2.2f}},
                                      {{1, 2}, {10, 2}},
                                      {{2, 5}, {12.2f, 4}},
                                      {{5, 8}, {12.5f, 8}},
                                      {{8, 7}, {10, 9.8f}},
                                      {{7, 6}, {5, 10}},
                                      {{6, 3}, {2.8f, 8}},
                                      {{3, 0}, {2.5f, 4}},
                                      {{1, 4}, {7.5f, 4}},
                                      {{3, 4}, {5, 6}},
                                      {{4, 5}, {10, 6}}}};

constexpr std::array<glm::vec3, 9> wall_paints{{{0.42f, 0.66f, 0.56f},
                                                {0.95f, 0.80f, 0.50f},
                                                {0.86f, 0.48f, 0.40f},
                                                {0.55f, 0.70f, 0.90f},
                                                {0.90f, 0.89f, 0.86f},
                                                {0.45f, 0.72f, 0.76f},
                                                {0.76f, 0.62f, 0.84f},
                                                {0.93f, 0.66f, 0.42f},
                                                {0.72f, 0.80f, 0.52f}}};

/// Adds a room's half of the wall whose middle runs between two of its corners, with the room on
/// its left.
void add_wall(Building& building, int room, glm::vec3 start, glm::vec3 end) {
    Cell& cell = building.rooms[room];
    const float length = glm::distance(start, end), ceiling = Building::room_size.z;
    const glm::vec3 along = (end - start) / length, inward = glm::cross(up, along);
    const glm::vec3 thickness = half_wall * inward;
    const glm::vec4 paint(wall_paints[room], 1);

    const auto panel = [&](float from, float to, float bottom, float top, glm::vec4 color) {
        cell.polygons.push_back(make_quad(start + thickness + from * along + bottom * up,
                                          (top - bottom) * up, (to - from) * along, color));
    };
    const auto solid = [&](float from, float to) {
        const float first = glm::max(from, half_wall), last = glm::min(to, length - half_wall);
        // Neighbours share whole edges. A corner on another polygon's edge would leave pinholes.
        panel(first, last, 0, skirting, white);
        panel(first, last, skirting, door_height, paint);
        panel(first, last, door_height, ceiling, paint);
        building.shell.push_back(make_quad(start + from * along + cut_height * up,
                                           (to - from) * along, thickness, slate));
    };

    const auto door = std::ranges::find_if(doors, [&](const Door& candidate) {
        return std::ranges::count(candidate.rooms, room) > 0 &&
               glm::dot(glm::vec3(candidate.middle, 0) - start, inward) == 0;
    });
    if (door == doors.end()) return solid(0, length);

    const float left = glm::distance(glm::vec2(start), door->middle) - door_width / 2;
    solid(0, left);
    solid(left + door_width, length);
    panel(left, left + door_width, door_height, ceiling, paint);

    const glm::vec3 foot = start + left * along, across = door_width * along;
    const glm::vec3 post = door_height * up;
    for (const auto& [bottom, top] : {std::pair(0.0f, skirting), {skirting, door_height}}) {
        const glm::vec3 corner = foot + bottom * up, rise = (top - bottom) * up;
        cell.polygons.push_back(make_quad(corner, thickness, rise, white));
        cell.polygons.push_back(make_quad(corner + across, rise, thickness, white));
    }
    cell.polygons.push_back(make_quad(foot + post, thickness, across, white));
    cell.portals.push_back({make_quad(foot, post, across), door->rooms[0] + door->rooms[1] - room});
}

void furnish(Furnisher& put, int room) {
    constexpr glm::vec3 red{0.72f, 0.22f, 0.22f}, navy{0.20f, 0.32f, 0.60f};
    constexpr glm::vec3 teal{0.15f, 0.55f, 0.55f}, gold{0.92f, 0.66f, 0.20f};
    const auto south = [&](float x) -> Furnisher& { return put.at({x, 0.09f}, 0); };
    const auto east = [&](float y) -> Furnisher& { return put.at({4.91f, y}, 90); };
    const auto north = [&](float x) -> Furnisher& { return put.at({x, 3.91f}, 180); };
    const auto west = [&](float y) -> Furnisher& { return put.at({0.09f, y}, 270); };

    put.at({2.5f, 2}).lamp(Building::room_size.z);
    switch (room) {
        case 0:  // a library
            for (const float y : {1.3f, 2.6f}) west(y).bookcase();
            east(0.8f).bookcase();
            put.at({2.4f, 1.1f}).table({1.5f, 0.8f});
            put.at({2.4f, 0.55f}).chair(red);
            put.at({2.6f, 2.5f}).rug({2.4f, 1.5f}, red);
            put.at({4.4f, 3.45f}).plant();
            south(2.4f).painting({1.4f, 0.8f});
            break;
        case 1:  // a hall
            south(2.5f).sofa(navy);
            south(2.5f).painting({1.6f, 0.8f});
            put.at({2.5f, 2.1f}).rug({3.2f, 1.5f}, teal);
            put.at({4.4f, 0.65f}).plant();
            east(3.3f).bookcase();
            north(1).painting({0.9f, 0.7f});
            break;
        case 2:  // a dining room
            put.at({3.5f, 1.6f}).table({1, 1.8f});
            for (const float y : {1.2f, 2.0f}) {
                put.at({2.9f, y}, 270).chair(gold);
                put.at({4.1f, y}, 90).chair(gold);
            }
            east(1.9f).painting({1.5f, 0.85f});
            north(3.9f).bookcase();
            put.at({0.65f, 0.65f}).plant();
            break;
        case 3:  // a reading room
            for (const float y : {1.35f, 2.65f}) west(y).bookcase();
            put.at({2.6f, 2}).rug({1.6f, 2.6f}, gold);
            put.at({4.2f, 0.7f}, 30).chair(teal);
            put.at({4.4f, 3.4f}).plant();
            south(1.15f).painting({0.8f, 0.7f});
            break;
        case 4:  // a court
            put.at({2.5f, 2.2f}, 20).glass_screens();
            for (const float x : {0.65f, 4.35f}) put.at({x, 3.4f}).plant();
            north(2.5f).painting({2, 0.9f});
            break;
        case 5:  // a sitting room
            east(2).sofa(red);
            east(2).painting({1.5f, 0.8f});
            put.at({2.4f, 2}).rug({1.8f, 2.6f}, navy);
            north(1).bookcase();
            put.at({4.2f, 3.45f}).plant();
            break;
        case 6:  // a bedroom
            west(2.6f).bed(teal);
            west(2.6f).painting({1.2f, 0.7f});
            north(3.6f).bookcase();
            put.at({3.2f, 2}).rug({1.6f, 2}, gold);
            put.at({0.65f, 0.65f}).plant();
            break;
        case 7:  // a gallery
            for (const float x : {1.3f, 3.7f}) {
                north(x).painting({1.3f, 0.9f});
                south(x).painting({1.3f, 0.9f});
            }
            put.at({2.5f, 3.2f}).showcase(gold);
            put.at({2.5f, 0.8f}).showcase(red);
            put.at({2.5f, 1.95f}).rug({3.8f, 1.1f}, red);
            break;
        default:  // a study
            for (const float x : {1.5f, 3.4f}) {
                put.at({x, 3.45f}).table({1.4f, 0.7f});
                put.at({x, 2.95f}).chair(navy);
            }
            north(2.5f).painting({1.8f, 0.8f});
            east(1.4f).bookcase();
            put.at({0.65f, 0.6f}).plant();
    }
}

}  // namespace

Building::Building() : rooms(wall_paints.size()) {
    const glm::vec3 x(room_size.x, 0, 0), y(0, room_size.y, 0), z(0, 0, room_size.z);
    for (int room = 0; room < std::ssize(rooms); ++room) {
        const glm::vec3 corner = room_size * glm::vec3(glm::ivec3(room % 3, room / 3, 0));
        rooms[room] = {corner, corner + room_size};
        rooms[room].polygons = {make_quad(corner, x, y, {0.80f, 0.64f, 0.46f, 1}),
                                make_quad(corner + z, y, x, white)};
        const std::array corners{corner, corner + x, corner + x + y, corner + y};
        for (int i = 0; i < 4; ++i) add_wall(*this, room, corners[i], corners[(i + 1) % 4]);

        Furnisher furnisher(rooms[room].polygons, footprints, corner);
        furnish(furnisher, room);
    }
    const Polygons outside = box_faces(glm::vec3(0), {extent, cut_height}, white);
    shell.insert(shell.end(), outside.begin(), outside.begin() + 4);
}

Polygons Building::interior() const {
    Polygons all;
    for (const Cell& room : rooms)
        all.insert(all.end(), room.polygons.begin(), room.polygons.end());
    return all;
}

Polygons Building::cutaway() const {
    Polygons all = cut_down(interior());
    all.insert(all.end(), shell.begin(), shell.end());
    return all;
}

glm::vec2 Building::nearest_free_place(glm::vec2 wanted) const {
    constexpr float clearance = 0.5f;
    glm::vec2 best(INFINITY);
    const auto consider = [&](glm::vec2 min, glm::vec2 max) {
        const glm::vec2 place = glm::clamp(wanted, min, max);
        if (glm::distance(place, wanted) < glm::distance(best, wanted)) best = place;
    };
    for (const Cell& room : rooms) consider(room.min + clearance, room.max - clearance);
    for (const Door& door : doors) consider(door.middle - clearance, door.middle + clearance);
    return best;
}

Polygons cut_down(const Polygons& polygons) {
    Polygons kept;
    for (const Polygon& polygon : polygons) {
        Polygon lower = split(polygon, {up, cut_height}).back;
        if (!lower.corners.empty()) kept.push_back(std::move(lower));
    }
    return kept;
}

glm::vec2 place_on_tour(float fraction) {
    // From door to door of the loop, on a curve that is drawn towards the middle of each room.
    constexpr int legs = 8;
    const float along = glm::fract(fraction) * legs, t = glm::fract(along);
    const Door& from = doors[(static_cast<int>(along) + legs - 1) % legs];
    const Door& to = doors[static_cast<int>(along) % legs];
    const glm::ivec2 room(to.rooms[0] % 3, to.rooms[0] / 3);
    const glm::vec2 middle = (glm::vec2(room) + 0.5f) * glm::vec2(Building::room_size);
    return glm::mix(glm::mix(from.middle, middle, t), glm::mix(middle, to.middle, t), t);
}

}  // namespace voxlab

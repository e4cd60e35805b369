// Polygons, the rasteriser and the four visibility algorithms, mostly against the z-buffer.
#include <algorithm>
#include <bit>
#include <set>

#include "../../lessons/30_a_buffer/fragment.hpp"
#include "../../lessons/31_bsp_tree/bsp_tree.hpp"
#include "../../lessons/31_bsp_tree/splitter.hpp"
#include "../../lessons/32_portals/frustum.hpp"
#include "app/lesson.hpp"
#include "base/random.hpp"
#include "base/watch.hpp"
#include "image/blend.hpp"
#include "props/polygon_painter.hpp"
#include "props/small_scenes.hpp"
#include "support/catch.hpp"
#include "visibility/polygon_mesh.hpp"
#include "visibility/rasteriser.hpp"

// The algorithms are in the lessons' own programs. In a namespace, a `main` is just a function.
// Every header that they include must be included above, to keep it out of these namespaces.
namespace lesson_29 {
#include "../../lessons/29_depth_buffer/main.cpp"
}
namespace lesson_30 {
#include "../../lessons/30_a_buffer/main.cpp"
}
namespace lesson_31 {
#include "../../lessons/31_bsp_tree/main.cpp"
}
namespace lesson_32 {
#include "../../lessons/32_portals/main.cpp"
}

using namespace voxlab;
using namespace lesson_29;
using namespace lesson_30;
using namespace lesson_31;
using namespace lesson_32;

namespace {

constexpr glm::ivec2 size(61, 47);
constexpr float aspect = 61.0f / 47;
constexpr Interval depths{0.05f, 60};
constexpr glm::vec3 background = ink::paper;
constexpr Splitter splitters[] = {Splitter::first, Splitter::random, Splitter::balanced,
                                  Splitter::fewest_cuts, Splitter::compromise};

/// Three to seven corners on a circle in `plane`, near the origin.
Polygon random_polygon_in(const Plane& plane, Random& random, float opacity = 1) {
    const glm::vec3 first = glm::normalize(glm::cross(plane.normal, random.direction()));
    const glm::vec3 second = glm::cross(plane.normal, first);
    const glm::vec3 shift = random.vector(-0.7f, 0.7f);
    const glm::vec3 middle = plane.level * plane.normal + shift.x * first + shift.y * second;
    const float radius = random.number(0.4f, 1.3f);
    std::vector<glm::vec3> corners(random.whole(3, 7));
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const float angle = glm::radians(360.0f) * (i + random.number(0, 0.6f)) / corners.size();
        corners[i] = middle + radius * (glm::cos(angle) * first + glm::sin(angle) * second);
    }
    return {corners, {random.vector(), opacity}, plane};
}

Plane random_plane(Random& random) {
    return {random.direction(), random.number(-0.8f, 0.8f)};
}

/// They cross each other, and about a third lie in the plane of an earlier one.
Polygons random_polygons(Random& random, bool with_glass) {
    Polygons polygons(12);
    for (int i = 0; i < std::ssize(polygons); ++i) {
        const bool coplanar = i > 0 && random.chance(0.35f);
        const Plane plane =
            coplanar ? polygons[random.whole(0, i - 1)].plane : random_plane(random);
        const float opacity = with_glass && random.chance(0.7f) ? random.number(0.2f, 0.9f) : 1;
        polygons[i] = random_polygon_in(plane, random, opacity);
    }
    return polygons;
}

Camera random_camera(Random& random) {
    const glm::vec3 direction = random.direction();
    return {direction * random.number(0.6f, 5), random.vector(-0.2f, 0.2f), random.direction(), 60};
}

Image picture_of(const Polygons& polygons, const Camera& camera, DepthTest test,
                 glm::ivec2 pixels = size) {
    return z_buffered(polygons, {camera, pixels, depths}, {test}).colors;
}

BspTree build_bsp_tree(const Polygons& polygons, Splitter splitter) {
    BspTree tree;
    grow(tree, polygons, splitter);
    return tree;
}

std::vector<int> back_to_front(const BspTree& tree, const Camera& camera) {
    std::vector<int> order;
    walk(tree, tree.empty() ? -1 : 0, camera, order);
    return order;
}

Image painted_by(const BspTree& tree, const Camera& camera, glm::ivec2 pixels = size) {
    return picture_of(polygons_of(tree, back_to_front(tree, camera)), camera, DepthTest::always,
                      pixels);
}

Image a_buffer_picture(const Polygons& polygons, const Camera& camera, int grid) {
    ABuffer buffer{Raster<int>(size, -1)};
    for (const Polygon& polygon : polygons) {
        for_each_fragment(polygon, {camera, size * grid, depths}, grid,
                          std::bind_front(&ABuffer::add, &buffer));
    }
    return make_image(size, [&](glm::ivec2 pixel) {
        return over(resolve(buffer.list_at(pixel), grid), background);
    });
}

int differing_pixels(const Image& first, const Image& second, float tolerance = 1e-5f) {
    return static_cast<int>(std::ranges::count_if(
        difference(first, second), [&](glm::vec3 off) { return glm::length(off) > tolerance; }));
}

float total_area(const Polygons& polygons) {
    double sum = 0;
    for (const Polygon& polygon : polygons) sum += polygon.area();
    return static_cast<float>(sum);
}

std::vector<Glimpse> look_through_portals(const std::vector<Cell>& cells, glm::vec3 eye,
                                          const Frustum& view, bool mind_doorways = true) {
    PortalWalk portal_walk{cells, eye};
    if (!mind_doorways) portal_walk.doorway = 0;
    return portal_walk.look(view);
}

std::vector<Glimpse> glimpses_of(const Building& building, const Camera& camera,
                                 bool mind_doorways = true) {
    return look_through_portals(building.rooms, camera.eye, frustum_of(camera, aspect),
                                mind_doorways);
}

/// How many pixels portal culling changes.
int culling_damage(const Building& building, const Camera& camera, bool mind_doorways = true) {
    const Polygons seen = polygons_in(building.rooms, glimpses_of(building, camera, mind_doorways));
    const auto with_glass_last = [&](Polygons polygons) {
        std::ranges::stable_partition(polygons,
                                      [](const Polygon& one) { return one.color.a == 1; });
        return picture_of(polygons, camera, DepthTest::less);
    };
    return differing_pixels(with_glass_last(seen), with_glass_last(building.interior()));
}

Camera looking_about(glm::vec3 eye, Random& random) {
    const glm::vec3 ahead = glm::normalize(random.direction() * glm::vec3(1, 1, 0.3f));
    return {.eye = eye, .target = eye + ahead, .fov = random.number(30, 100)};
}

}  // namespace

TEST_CASE("polygons: splitting keeps the area, and puts each piece on its own side") {
    Random random(1);
    int cuts = 0;
    for (int i = 0; i < 500; ++i) {
        const Polygon polygon = random_polygon_in(random_plane(random), random);
        Plane plane = random_plane(random);
        if (i % 4 == 0) plane = plane_through(polygon.corners[1], plane.normal);
        const auto [front, back] = split(polygon, plane);
        CHECK(front.area() + back.area() == near(polygon.area()));
        CHECK(side_of(front, plane) == (front.corners.empty() ? Side::on : Side::front));
        CHECK(side_of(back, plane) == (back.corners.empty() ? Side::on : Side::back));
        cuts += !front.corners.empty() && !back.corners.empty();
    }
    CHECK(cuts > 200);
}

TEST_CASE("polygons: a plane through corners or along an edge makes no slivers") {
    const Polygon square = make_quad({0, 0, 0}, {2, 0, 0}, {0, 2, 0});
    const Pieces halves = split(square, plane_through({0, 0, 0}, {1, -1, 0}));
    CHECK(halves.front.corners.size() == 3);
    CHECK(halves.back.area() == near(2.0f));
    CHECK(split(square, {{1, 0, 0}, 1e-5f}).back.corners.empty());
    CHECK(split(square, square.plane).front.corners == square.corners);
    for (const Polygon& face : box_faces({1, 2, 3}, {2, 4, 7}, glm::vec4(1))) {
        CHECK(face.plane.height({1.5f, 3, 5}) < 0);
    }
}

TEST_CASE("rasteriser: polygons that share an edge cover each pixel exactly once") {
    // The diagonal and all four sides pass through pixel centres.
    const Camera camera{.height = 8};
    const Polygon square = make_quad({-2.5f, 0, -2.5f}, {5, 0, 0}, {0, 0, 5});
    const auto [front, back] = split(square, plane_through({0, 0, 0}, {1, 0, -1}));
    const Raster<int> writes =
        z_buffered({front, back}, {camera, {8, 8}, depths}, {DepthTest::always}).writes;
    CHECK(std::ranges::count(writes, 1) == 25);
    CHECK(std::ranges::count(writes, 0) == 64 - 25);
}

TEST_CASE("z-buffer: the stored depth is linear in one over the distance") {
    const Camera camera{.eye = {0, 0, 0}, .target = {0, 1, 0}, .fov = 60};
    const Polygon floor = make_quad({-50, -5, -1}, {100, 0, 0}, {0, 90, 0});
    const ZBuffer buffer = z_buffered({floor}, {camera, size, {1, 100}}, {});
    for (int y = 0; y < 22; ++y) {
        const Ray ray = camera.ray_through(pixel_center({7, y}, size), aspect);
        const float distance = ray.at(-1 / ray.direction.z).y;
        CHECK(buffer.depths.at(7, y) / 16777215.0f == near((1 - 1 / distance) / 0.99f, 1e-5f));
    }
}

TEST_CASE("z-buffer: no order of painting draws the cycle, and every order suits the z-buffer") {
    const Polygons cycle = cyclic_triangles();
    const Camera camera{.eye = {0, -7, 0}};
    const Image right = picture_of(cycle, camera, DepthTest::less);
    std::array order{0, 1, 2};
    do {
        const Polygons sorted{cycle[order[0]], cycle[order[1]], cycle[order[2]]};
        CHECK(differing_pixels(picture_of(sorted, camera, DepthTest::always), right) > 15);
        CHECK(differing_pixels(picture_of(sorted, camera, DepthTest::less), right) == 0);
    } while (std::ranges::next_permutation(order).found);
}

TEST_CASE("A-buffer: the order of submission does not matter") {
    Random random(GENERATE(range(0, 8)));
    Polygons polygons = random_polygons(random, true);
    const Camera camera = random_camera(random);
    const Image first = a_buffer_picture(polygons, camera, 3);
    for (int i = 1; i < std::ssize(polygons); ++i)
        std::swap(polygons[i], polygons[random.whole(0, i)]);
    CHECK(differing_pixels(a_buffer_picture(polygons, camera, 3), first) == 0);
}

TEST_CASE("A-buffer: it equals a larger picture, painted in order and averaged") {
    const int grid = GENERATE(1, 2, 3, 4, 8);
    Random random(grid);
    Polygons polygons(10);
    for (Polygon& polygon : polygons) {
        polygon = random_polygon_in(random_plane(random), random, random.chance() ? 0.5f : 1);
    }
    const Camera camera{.eye = 4.0f * random.direction(), .fov = 45};
    const Image large = painted_by(build_bsp_tree(polygons, Splitter::first), camera, size * grid);
    const Image averaged = make_image(size, [&](glm::ivec2 pixel) {
        glm::vec3 sum(0);
        for (int i = 0; i < grid * grid; ++i) {
            sum += large.at(pixel.x * grid + i % grid, pixel.y * grid + i / grid);
        }
        return sum / static_cast<float>(grid * grid);
    });
    // Rounding may decide a sample that lies right on a crossing either way.
    const Image picture = a_buffer_picture(polygons, camera, grid);
    CHECK(differing_pixels(picture, averaged, 1.5f / (grid * grid)) == 0);
    CHECK(differing_pixels(picture, averaged) <= grid);
}

TEST_CASE("A-buffer: masks tell overlapping halves from complementary ones") {
    const Fragment glass{0x3333, {0.5f, 0, 0, 0.5f}, 0.1f}, wall{0x00FF, {0, 0, 1, 1}, 0.2f};
    CHECK(resolve({wall, glass}, 4) == near(glm::vec4(0.25f, 0, 0.375f, 0.625f)));
    const Fragment other_half{0xFF00, wall.color, wall.depth};
    CHECK(resolve({wall, other_half}, 4) == near(wall.color));
    CHECK(resolve({}, 8) == glm::vec4(0));
}

TEST_CASE("BSP tree: painting in its order equals the z-buffer, from any eye") {
    const int seed = GENERATE(range(0, 20));
    Random random(seed);
    const Polygons polygons = random_polygons(random, false);
    const BspTree tree = build_bsp_tree(polygons, splitters[seed % 5]);
    int wrong = 0, wrong_by_centers = 0;
    for (int view = 0; view < 9; ++view) {
        Camera camera = random_camera(random);
        const Plane& plane = tree[view % 2 == 0 ? 0 : random.whole(0, tree.size() - 1)].plane;
        if (view % 3 == 1) camera.eye -= plane.height(camera.eye) * plane.normal;
        if (view % 3 == 2) camera.height = 4;
        // Of coplanar polygons, the later is on top in both.
        const Image right = picture_of(polygons, camera, DepthTest::less_equal);
        wrong += differing_pixels(painted_by(tree, camera), right);
        wrong_by_centers += differing_pixels(
            picture_of(farthest_first(polygons, camera.eye), camera, DepthTest::always), right);
    }
    CHECK(wrong <= 3);  // of 25,803: centres that lie right on a crossing
    CHECK(wrong_by_centers > 500);
}

TEST_CASE("polygons: cutting them back to front for one eye gives the tree's pieces in its order") {
    Random random(GENERATE(range(0, 8)));
    const Polygons polygons = random_polygons(random, true);
    const Camera camera = random_camera(random);
    const BspTree tree = build_bsp_tree(polygons, Splitter::first);
    CHECK(std::ranges::equal(cut_back_to_front(polygons, camera.eye),
                             polygons_of(tree, back_to_front(tree, camera)), {}, &Polygon::corners,
                             &Polygon::corners));
}

TEST_CASE("BSP tree: every splitter keeps the building's area and its picture") {
    Polygons polygons = cut_down(Building().interior());
    for (Polygon& polygon : polygons) polygon.color.a = 1;
    const Camera camera{.eye = {11, -4, 13}, .target = {7.5f, 6, 0}, .fov = 45};
    const Image right = picture_of(polygons, camera, DepthTest::less);
    std::vector<BspTree> trees;
    for (const Splitter splitter : splitters) {
        const BspTree& tree = trees.emplace_back(build_bsp_tree(polygons, splitter));
        CHECK(total_area(polygons_of(tree, back_to_front(tree, camera))) ==
              near(total_area(polygons), 0.01f));
        CHECK(differing_pixels(painted_by(tree, camera), right) <= 3);
    }
    CHECK(piece_count(trees[3]) < piece_count(trees[4]));
    CHECK(piece_count(trees[4]) < piece_count(trees[1]));
    CHECK(level_count(trees[4]) < level_count(trees[3]));
}

TEST_CASE("BSP tree: the five walls, as the chapter works them") {
    const BspTree tree = build_bsp_tree(five_walls(), Splitter::first);
    const auto letters = [&](glm::vec3 eye) {
        std::string text;
        for (const Polygon& piece : polygons_of(tree, back_to_front(tree, {.eye = eye}))) {
            text += static_cast<char>('A' + piece.tag);
        }
        return text;
    };
    CHECK(letters({4, -10, 5}) == "BCEABED");
    CHECK(letters({-1, 5, 5}) == "DEBACEB");
    CHECK(piece_count(build_bsp_tree(five_walls(), Splitter::fewest_cuts)) == 5);
    CHECK(back_to_front(build_bsp_tree({}, Splitter::first), {}).empty());
    CHECK(level_count({}) == 0);
}

TEST_CASE("portals: culling never changes the picture, and saves most polygons") {
    const Building building;
    Random random(32);
    std::size_t drawn = 0;
    constexpr int views = 300;
    for (int view = 0; view < views; ++view) {
        const glm::vec2 place =
            building.nearest_free_place(glm::vec2(random.vector()) * Building::extent);
        const Camera camera = looking_about({place, random.number(0.5f, 2)}, random);
        INFO(view);
        CHECK(culling_damage(building, camera) == 0);
        drawn += polygons_in(building.rooms, glimpses_of(building, camera)).size();
    }
    CHECK(drawn < views * building.interior().size() / 8);
}

TEST_CASE("portals: an eye may stand in any doorway, or a hair to either side") {
    const Building building;
    Random random(33);
    int careless_damage = 0;
    for (const Cell& room : building.rooms) {
        for (const Portal& portal : room.portals) {
            for (const float offset : {0.0f, 1e-6f, 1e-3f, 0.051f}) {
                const glm::vec3 eye =
                    portal.opening.center() + offset * portal.opening.plane.normal;
                const Camera camera = looking_about(eye, random);
                CHECK(culling_damage(building, camera) == 0);
                if (offset == 0) careless_damage += culling_damage(building, camera, false);
            }
        }
    }
    CHECK(careless_damage > 5 * size.x * size.y);
}

TEST_CASE("portals: the walk ends on a loop, even where no portal narrows the view") {
    // Four cells with no walls between them, and the eye where all their portals meet.
    const glm::vec2 corners[] = {{0, 0}, {-1, 0}, {-1, -1}, {0, -1}};
    const glm::vec3 borders[] = {{0, 1, 0}, {-1, 0, 0}, {0, -1, 0}, {1, 0, 0}}, up(0, 0, 1);
    std::vector<Cell> cells(4);
    for (int i = 0; i < 4; ++i) {
        cells[i] = {{corners[i], 0}, {corners[i] + 1.0f, 1}};
        cells[i].portals = {{make_quad({0, 0, 0}, borders[i], up), (i + 1) % 4},
                            {make_quad({0, 0, 0}, up, borders[(i + 3) % 4]), (i + 3) % 4}};
    }
    CHECK(look_through_portals(cells, {0, 0, 0.5f}, {}).size() == 7);  // three each way round
    CHECK(look_through_portals(cells, {0.5f, 0.3f, 0.5f}, {}).size() == 5);
    CHECK(look_through_portals(cells, {9, 9, 9}, {}).empty());
}

TEST_CASE("portals: a door narrows the view as the chapter says") {
    const Polygon door = make_quad({2, -1, -1}, {0, 0, 2}, {0, 2, 0});
    const Frustum frustum = frustum_through({0, 0, 0}, door.corners);
    const Polygon window = clipped(make_quad({6, 2, -1}, {0, 0, 2}, {0, 2, 0}), frustum);
    CHECK(window.center() == near(glm::vec3(6, 2.5f, 0)));
    CHECK(window.area() == near(2.0f));
}

TEST_CASE("building: all is inside its own cell, and the tour goes freely round the loop") {
    const Building building;
    for (const Cell& room : building.rooms) {
        CHECK(std::ranges::all_of(room.polygons, [&](const Polygon& polygon) {
            return std::ranges::all_of(polygon.corners, [&](glm::vec3 corner) {
                return glm::distance(corner, glm::clamp(corner, room.min, room.max)) < 1e-5f;
            });
        }));
    }
    std::set<int> visited;
    for (int i = 0; i <= 200; ++i) {
        const glm::vec2 place = place_on_tour(i / 200.0f);
        CHECK(building.nearest_free_place(place) == place);
        CHECK(glm::distance(place, place_on_tour((i + 1) / 200.0f)) < 0.3f);
        visited.insert(look_through_portals(building.rooms, {place, 1}, {}).front().cell);
    }
    CHECK(visited == std::set{0, 1, 2, 3, 5, 6, 7, 8});
}

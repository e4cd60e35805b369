// Lesson 30: keep every fragment, with the part of the pixel that it covers, and decide at the end.
// That part is a mask, with one bit for each of the pixel's grid × grid samples. This gives smooth
// edges (anti-aliasing) and right transparency together.
#include <bit>

#include "app/lesson.hpp"
#include "fragment.hpp"
#include "props/small_scenes.hpp"

using namespace voxlab;

/// A list for every pixel. All share one array, where each link names the next in its list, or -1.
struct ABuffer {
    struct Link {
        Fragment fragment;
        int next = -1;
    };
    Raster<int> heads;
    std::vector<Link> links;

    void add(int x, int y, const Fragment& fragment) {
        links.push_back({fragment, heads.at(x, y)});
        heads.at(x, y) = static_cast<int>(links.size()) - 1;
    }

    std::vector<Fragment> list_at(glm::ivec2 pixel) const {
        std::vector<Fragment> list;
        for (int link = heads.at(pixel.x, pixel.y); link >= 0; link = links[link].next) {
            list.push_back(links[link].fragment);
        }
        return list;
    }
};

/// The light that `list` sends through the samples of `open`, added up over those samples: the
/// front fragment's own, what shows through it, and what passes beside it.
glm::vec4 light_through(std::span<const Fragment> list, Coverage open) {
    if (list.empty() || open == 0) return glm::vec4(0);
    const Fragment& front = list.front();
    const Coverage inside = open & front.mask, outside = open & ~front.mask;
    return static_cast<float>(std::popcount(inside)) * front.color +
           (1 - front.color.a) * light_through(list.subspan(1), inside) +
           light_through(list.subspan(1), outside);
}

/// The pixel's premultiplied colour, if each fragment is in front of all that follow it.
glm::vec4 blend_in_order(std::span<const Fragment> list, int grid) {
    const int samples = grid * grid;
    return light_through(list, ~Coverage{0} >> (64 - samples)) / static_cast<float>(samples);
}

/// Whether a sorted list may have another order somewhere else in its pixel.
bool may_cross(std::span<const Fragment> list) {
    for (std::size_t i = 1; i < list.size(); ++i) {
        // The gap between two planes is narrowest at one of the pixel's corners.
        const glm::vec2 closing = glm::abs(list[i].slope - list[i - 1].slope) / 2.0f;
        if (list[i].depth - list[i - 1].depth < closing.x + closing.y) return true;
    }
    return false;
}

/// The pixel's true colour. Sorts once; if polygons cross here, sorts again for each sample.
glm::vec4 resolve(std::vector<Fragment> list, int grid) {
    sort_nearest_first(list);
    if (!may_cross(list)) return blend_in_order(list, grid);
    glm::vec4 sum(0);
    for (int bit = 0; bit < grid * grid; ++bit) {
        const glm::ivec2 sample(bit % grid, bit / grid);
        sort_nearest_first(list, pixel_center(sample, {grid, grid}) - 0.5f);
        sum += light_through(list, Coverage{1} << bit);
    }
    return sum / static_cast<float>(grid * grid);
}

class FragmentLists : public Lesson {
public:
    FragmentLists() {
        settings.add("grid", grid, {1, 8}, "Samples along each side of a pixel");
        orbit(camera);
    }

    void draw(const Frame& frame) override { draw_image(frame, render(frame.size)); }

protected:
    Image render(glm::ivec2 size) {
        // First gather. Nothing is hidden and nothing is blended yet.
        const Interval depths{camera.distance() / 10, camera.distance() + 5};
        const Projector to_samples(camera, size * grid, depths);
        buffer = {Raster<int>(size, -1)};
        for (const Polygon& polygon : polygons) {
            for_each_fragment(polygon, to_samples, grid, std::bind_front(&ABuffer::add, &buffer));
        }

        // Then resolve. Each pixel now knows all that there is to know.
        return make_image(
            size, [&](glm::ivec2 pixel) { return over(color_at(pixel), glm::vec3(ink::paper)); });
    }

    virtual glm::vec4 color_at(glm::ivec2 pixel) const {
        return resolve(buffer.list_at(pixel), grid);
    }

    Polygons polygons = glass_star(0.6f);
    Camera camera{.eye = {3.3f, -6.1f, 2.9f}, .target = {0, 0, 0.05f}, .up = {-0.15f, -0.1f, 1}};
    int grid = 4;
    ABuffer buffer;
};

int main(int argc, char** argv) {
    return run_lesson<FragmentLists>(argc, argv, {"The A-buffer", Pipeline::core, {860, 560}});
}

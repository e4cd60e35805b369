// Highway compiles this file once for each instruction set, by including it again and again, and
// the program picks among the copies as it runs. So the -inl.hpp files have no include guards.
#ifdef VOXLAB_HAS_HIGHWAY

#include "cpu/packets.hpp"

#include <bit>
#include <span>

#include "base/hash.hpp"
#include "cpu/lines.hpp"
#include "rays/classifier.hpp"
#include "rays/cut_face.hpp"
#include "rays/layers.hpp"

// Packets are kept in structs, which registers of no fixed length cannot be.
#define HWY_DISABLED_TARGETS (HWY_SVE | HWY_SVE2 | HWY_SVE_256 | HWY_SVE2_128 | HWY_RVV | HWY_SSSE3)
// Every ARM64 processor has NEON, so there is nothing to pick. Left to pick, Highway would mark its
// functions with a target that std::array's constructors lack, and GCC could not inline them there.
#ifdef __aarch64__
#define TOOLCHAIN_MISS_SYS_AUXV_H
#endif
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "cpu/packets.cpp"
// The order matters.
// clang-format off
#include <hwy/foreach_target.h>
#include <hwy/cache_control.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace voxlab::HWY_NAMESPACE {

#include "cpu/lanes-inl.hpp"
#include "cpu/sampling-inl.hpp"
#include "cpu/march-inl.hpp"
#include "cpu/classify-inl.hpp"
#include "cpu/light-inl.hpp"
#include "cpu/ray_functions-inl.hpp"
// clang-format on

/// A packet is a square of pixels, or nearly: its rays then stay together, and end together.
constexpr int packet_width = lanes >= 8 ? 4 : lanes >= 4 ? 2 : 1;
constexpr int packet_height = lanes / packet_width;

/// A thread draws a tile at a time, whose voxels fit in its core's own cache.
constexpr int tile_side = 32;

inline glm::ivec2 pixel_of(int lane, glm::ivec2 first) {
    return first + glm::ivec2(lane % packet_width, lane / packet_width);
}

/// `band` holds the picture's rows from `first_row` on.
inline void cast_tile(const World& world, glm::ivec2 corner, int first_row, Image& band) {
    const glm::ivec2 end = band.size() + glm::ivec2(0, first_row);
    const Scene& scene = world.scene;
    const Camera& camera = scene.camera;
    const Vectors right = all(camera.right()), upward = all(camera.upward()),
                  forward = all(camera.forward());
    const Floats pixel_size = all(camera.height_at_target() / scene.size.y);
    EachLane across, up, offset(all(0.5f));
    for (int lane = 0; lane < lanes; ++lane) {
        const glm::vec2 from_middle =
            glm::vec2(pixel_of(lane, corner)) + 0.5f - glm::vec2(scene.size) / 2.0f;
        across.at[lane] = from_middle.x;
        up.at[lane] = from_middle.y;
    }

    for (int y = 0; y < tile_side && corner.y + y < end.y; y += packet_height) {
        for (int x = 0; x < tile_side && corner.x + x < end.x; x += packet_width) {
            // As Camera::ray_through.
            const Vectors sideways = pixel_size * ((across.together() + all(x)) * right +
                                                   (up.together() + all(y)) * upward);
            const Rays rays(
                world, camera.parallel() ? all(camera.eye) + sideways : all(camera.eye),
                camera.parallel() ? forward : normalize(all(camera.target - camera.eye) + sideways),
                all(0), all(Span{}.exit));
            if (!any(rays.length > all(0))) continue;

            const glm::ivec2 first = corner + glm::ivec2(x, y);
            for (int lane = 0; scene.jitter && lane < lanes; ++lane)
                offset.at[lane] = random_at({pixel_of(lane, first), 0});
            const Vectors color =
                (scene.composites() ? composite : project)(world, rays, offset.together());
            const EachLane red(color.x), green(color.y), blue(color.z);
            for (int lane = 0; lane < lanes; ++lane) {
                const glm::ivec2 pixel = pixel_of(lane, first);
                if (pixel.x >= end.x || pixel.y >= end.y) continue;
                band.at(pixel.x, pixel.y - first_row) = {red.at[lane], green.at[lane],
                                                         blue.at[lane]};
            }
        }
    }
}

/// One slice of the light grid. Each packet is a run of cells along x.
inline void cast_light_slice(const World& world, const Grid& cells, int z, float* light) {
    for (int y = 0; y < cells.size.y; ++y) {
        for (int x = 0; x < cells.size.x; x += lanes) {
            const Vectors cell{hn::Iota(floats, x), all(y), all(z)};
            const EachLane found(cast_towards_light(
                world, transform_point(cells.voxel_to_world(), cell), cell.x < all(cells.size.x)));
            std::copy_n(found.at, std::min(lanes, cells.size.x - x),
                        light + cells.offset({x, y, z}));
        }
    }
}

Image cast_packets(const FastScene& fast, int first_row, int end_row) {
    const World world{fast};
    Image band({fast.scene.size.x, end_row - first_row}, fast.scene.background);
    const glm::ivec2 tiles = (band.size() + tile_side - 1) / tile_side;
    parallel_for(tiles.x * tiles.y, [&](int i) {
        const glm::ivec2 corner = tile_side * glm::ivec2(i % tiles.x, i / tiles.x);
        cast_tile(world, corner + glm::ivec2(0, first_row), first_row, band);
    });
    return band;
}

Volume cast_light_volume(const FastScene& fast) {
    const World world{fast};
    const Grid cells = fast.scene.light_grid();
    std::vector<float> light(cells.count());
    parallel_for(cells.size.z, [&](int z) { cast_light_slice(world, cells, z, light.data()); });
    return {cells, std::move(light)};
}

}  // namespace voxlab::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace voxlab {

HWY_EXPORT(cast_packets);
HWY_EXPORT(cast_light_volume);

Image cast_packets(const FastScene& fast, int first_row, int end_row) {
    return HWY_DYNAMIC_DISPATCH(cast_packets)(fast, first_row, end_row);
}

Volume cast_light_volume(const FastScene& fast) {
    return HWY_DYNAMIC_DISPATCH(cast_light_volume)(fast);
}

}  // namespace voxlab
#endif

#endif  // VOXLAB_HAS_HIGHWAY

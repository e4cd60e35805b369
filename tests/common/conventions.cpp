// Closed forms that every renderer must meet: the conventions of docs/conventions.md.
#include "rays/reference.hpp"
#include "renderers/headless_renderer.hpp"
#include "support/lessons.hpp"
#include "support/random_scene.hpp"

using namespace voxlab;

namespace {

/// One pixel's ray along +y through the middle, in white at 0.01 a voxel on black, unless changed.
Scene one_ray(Volume volume, Arguments changes = {}) {
    changes.insert(changes.begin(), {"size=1,1", "camera.eye=0,-500,0", "camera.target=0,1,0",
                                     "transfer=[[0,1,1,1,0.01]]"});
    return scene_of(std::move(volume), changes);
}

Volume slab() {
    return uniform_volume({7, 100, 5}, 1);
}

/// A volume whose value is `field` of the place in the world.
Volume field_volume(glm::ivec3 size, glm::vec3 spacing,
                    const std::function<float(glm::vec3)>& field) {
    const Grid grid = centered_grid(size, spacing);
    return make_volume(grid, [&](glm::ivec3 voxel) { return field(grid.to_world(voxel)); });
}

float opacity_of(float voxels) {
    return 1 - std::pow(0.99f, voxels);
}

}  // namespace

#define FOR_EACH_RENDERER                                            \
    const std::string name = GENERATE(from_range(renderer_names())); \
    INFO(name);                                                      \
    const HeadlessRenderer render(name);                             \
    const auto pixel = [&](const Scene& scene) { return middle_pixel(render(scene)); }

TEST_CASE("conventions: opacity depends on the length in the world, never on the step") {
    FOR_EACH_RENDERER;
    for (const char* step : {"step=1", "step=0.5", "step=0.25", "step=7.3", "step=500"}) {
        CHECK(pixel(one_ray(slab(), {step})).r == near(0.634f, 1e-3f));
    }
    CHECK(pixel(one_ray(slab(), {"camera.eye=0,0,0"})).r == near(0.395f, 1e-3f));
    CHECK(pixel(one_ray(uniform_volume({7, 50, 5}, 1, {1, 2, 1}))).r == near(0.634f, 1e-3f));
    CHECK(pixel(one_ray(slab(), {"camera.eye=0,60,0", "camera.target=0,99,0", "camera.height=1"}))
              .r == 0);
}

TEST_CASE("conventions: a slab 1.3 steps thick is the same in every pixel, with any jitter") {
    FOR_EACH_RENDERER;
    const Scene scene =
        one_ray(uniform_volume({9, 13, 9}, 1), {"step=10", "jitter=on", "camera.height=5"});
    CHECK(pixel(scene).r == near(opacity_of(13), 1e-3f));
    Scene wide = scene;
    wide.size = {8, 8};
    for (const glm::vec3& color : render(wide)) CHECK(color.r == near(opacity_of(13), 1e-3f));
}

TEST_CASE("conventions: a bright layer at the far end of 90000 samples is seen") {
    FOR_EACH_RENDERER;
    const auto layer = [] {
        return field_volume({2, 900, 2}, glm::vec3(1), [](glm::vec3 p) { return p.y > 449; });
    };
    CHECK(pixel(one_ray(layer(), {"step=0.01", "mode=mip", "window=0,1"})).r == near(1.0f, 1e-3f));
    CHECK(pixel(one_ray(layer(), {"step=0.01", "mode=average", "window=0,0.002"})).r ==
          near(1 / 1.8f, 0.01f));
    CHECK(pixel(one_ray(layer(), {"step=0.01", "transfer=[[0,0,0,0,0.0001],[1,1,0,0,1]]"})).r >
          0.4f);
}

TEST_CASE("conventions: layers go over each other in order, with alpha applied once") {
    FOR_EACH_RENDERER;
    const auto layers = [] {
        return field_volume({3, 3, 3}, glm::vec3(1), [](glm::vec3 p) { return p.y; });
    };
    const std::string red_green_blue =
        "transfer=[[-1,0.8,0,0,0.5],[0,0,0.8,0,0.5],[1,0,0,0.8,0.5]]";
    CHECK(pixel(one_ray(layers(), {"step=1", red_green_blue})) ==
          near(glm::vec3(0.4f, 0.2f, 0.1f), 1e-3f));
    CHECK(pixel(one_ray(layers(), {"step=1", red_green_blue, "background=1,1,1"})) ==
          near(glm::vec3(0.4f, 0.2f, 0.1f) + (1 - 0.875f), 1e-3f));
    CHECK(pixel(one_ray(slab(), {"background=1,1,1"})) == near(glm::vec3(1), 1e-3f));
    CHECK(pixel(one_ray(uniform_volume({3, 3, 3}, 0.01f), {"transfer=[[0,1,0,0,1]]"})).r ==
          near(1.0f, 1e-3f));
    CHECK(pixel(one_ray(slab(), {"transfer=[[0,1,1,1,0]]", "background=0.25,0.5,1"})) ==
          glm::vec3(0.25f, 0.5f, 1));
}

TEST_CASE("conventions: the three projections") {
    FOR_EACH_RENDERER;
    CHECK(pixel(one_ray(uniform_volume({3, 3, 3}, -500), {"mode=mip", "window=-700,300"})).r ==
          near(0.2f, 1e-3f));

    // A ramp from -10 to 10. With a step of 15 the samples are at -3 and, for the last 6, at 7.5.
    const auto ramp = [] {
        return field_volume({3, 21, 3}, glm::vec3(1), [](glm::vec3 p) { return p.y; });
    };
    CHECK(pixel(one_ray(ramp(), {"step=15", "mode=mip", "window=0,10"})).r == near(0.75f, 1e-3f));
    CHECK(pixel(one_ray(ramp(), {"step=15", "mode=average", "window=-1,1"})).r ==
          near(0.5f, 1e-3f));

    const float radius = glm::length(glm::vec3(3, 21, 3)) / 2;
    CHECK(pixel(one_ray(ramp(), {"step=1", "mode=distance", "threshold=3.5"})).r ==
          near(1 - (4 + radius) / (2 * radius), 1e-3f));
    CHECK(pixel(one_ray(ramp(), {"mode=distance", "threshold=11", "background=0,0,1"})) ==
          glm::vec3(0, 0, 1));
}

TEST_CASE("conventions: each clip shape keeps the length that geometry says") {
    FOR_EACH_RENDERER;
    const auto kept = [&](const std::string& shapes) {
        return pixel(one_ray(slab(), {"clip=[" + shapes + "]"})).r;
    };
    const std::string plane = R"({"plane": {"point": [0, 20, 0], "normal": [0, 3, 0]}})";
    const std::string sphere = R"({"sphere": {"center": [12, 20, 0], "radius": 13}})";
    CHECK(kept(plane) == near(opacity_of(30), 1e-3f));
    CHECK(kept(sphere) == near(opacity_of(10), 1e-3f));
    CHECK(kept(plane + "," + sphere) == near(opacity_of(5), 1e-3f));
    CHECK(kept(R"({"box": {"min": [-1, -70, -1], "max": [1, -8, 1]}})") ==
          near(opacity_of(42), 1e-3f));
    CHECK(kept(R"({"slab": {"point": [0, 0, 0], "normal": [4, 3, 0], "thickness": 6}})") ==
          near(opacity_of(10), 1e-3f));
    CHECK(kept(R"({"plane": {"point": [1, 0, 0], "normal": [1, 0, 0]}})") == 0);
}

TEST_CASE("conventions: lighting is two-sided Phong on the world's gradient") {
    FOR_EACH_RENDERER;
    // Only the middle is seen, away from the faces, where the clamped gradient differs.
    const Arguments lit{
        "transfer=[[0,0.5,0.5,0.5,1]]", R"(clip=[{"sphere": {"center": [0, 0, 0], "radius": 1}}])",
        R"(lighting={"ambient": 0.2, "diffuse": 0.6, "specular": 0.3, "shininess": 2})"};
    const auto seen = [&](glm::vec3 rise, Arguments more = {}) {
        more.insert(more.begin(), lit.begin(), lit.end());
        return pixel(one_ray(field_volume({9, 9, 9}, {1, 3, 1},
                                          [&](glm::vec3 p) { return glm::dot(rise, p); }),
                             more))
            .r;
    };
    // N·L is 0.8, so R·V is 2 · 0.8² - 1 = 0.28.
    const float expected = 0.5f * (0.2f + 0.6f * 0.8f) + 0.3f * 0.28f * 0.28f;
    CHECK(seen({3, 4, 0}) == near(expected, 2e-3f));
    CHECK(seen({0, -4, 3}) == near(expected, 2e-3f));
    CHECK(seen({0, 0, 0}) == near(0.5f * (0.2f + 0.6f), 2e-3f));
    CHECK(seen({0, 1, 0}, {R"(light={"position": [3000, -4000, 0]})"}) ==
          near(0.5f * (0.2f + 0.6f * 0.8f) + 0.3f * 0.64f, 2e-3f));
    CHECK(seen({1, 0, 0}, {"cut_faces=on"}) == near(0.5f * (0.2f + 0.6f) + 0.3f, 2e-3f));
}

TEST_CASE("conventions: the gradient's factor applies before the step's correction") {
    FOR_EACH_RENDERER;
    const Volume volume = field_volume({5, 50, 5}, {2, 2, 2}, [](glm::vec3 p) { return 3 * p.x; });
    const Scene scene =
        one_ray(volume, {"step=5", "transfer=[[0,1,1,1,0.04]]", "gradient_opacity=[[0,0],[12,1]]"});
    CHECK(pixel(scene).r == near(opacity_of(50), 2e-3f));
}

TEST_CASE("conventions: a 2D transfer function tells equal values apart by their gradient") {
    FOR_EACH_RENDERER;
    const std::string widgets = R"(transfer_2d=[
        {"shape": "rectangle", "values": [-9, 9], "magnitudes": [0, 1], "color": [1, 0, 0], "opacity": 0.01},
        {"shape": "triangle", "values": [-4, 12], "magnitudes": [2, 6], "color": [0, 1, 0], "opacity": 0.02}])";
    const auto seen = [&](float value, float slope) {
        return pixel(one_ray(field_volume({5, 100, 5}, glm::vec3(1),
                                          [=](glm::vec3 p) { return value + slope * p.x; }),
                             {widgets}));
    };
    CHECK(seen(2, 0.5f) == near(glm::vec3(0.634f, 0, 0), 3e-3f));
    CHECK(seen(2, 4) ==
          near(glm::vec3(0, 0.634f, 0), 3e-3f));  // half way out from the triangle's middle
    CHECK(seen(2, 9) == glm::vec3(0));
}

TEST_CASE("conventions: isosurfaces are gathered in order, once for each crossing") {
    FOR_EACH_RENDERER;
    const Volume ridge =
        field_volume({3, 21, 3}, glm::vec3(1), [](glm::vec3 p) { return 10 - glm::abs(p.y); });
    const std::string surfaces = R"(isosurfaces=[{"value": 6, "color": [0, 1, 0], "opacity": 0.5},
                                                 {"value": 5, "color": [1, 0, 0], "opacity": 0.5}])";
    for (const char* step : {"step=0.3", "step=10.5"}) {  // red, green, green, red
        CHECK(pixel(one_ray(ridge, {"mode=isosurface", surfaces, step})) ==
              near(glm::vec3(0.5625f, 0.375f, 0), 1e-3f));
    }
    const glm::vec3 with_haze =
        pixel(one_ray(ridge, {surfaces, "transfer=[[0,0,0,0,0.01]]", "step=0.1"}));
    CHECK(with_haze.r ==
          near(0.5f * std::pow(0.99f, 5.5f) + 0.0625f * std::pow(0.99f, 15.5f), 2e-3f));
}

TEST_CASE("conventions: a slab's shadow follows Beer and Lambert") {
    FOR_EACH_RENDERER;
    // The light is far above. A clear gap, then 20 voxels of opacity 0.05, lie over an opaque wall.
    const Volume volume = field_volume({9, 9, 61}, glm::vec3(1),
                                       [](glm::vec3 p) { return p.z >= 5 && p.z < 25 ? 1 : 0; });
    for (const char* method : {"shadows=rays", "shadows=volume"}) {
        INFO(method);
        Scene scene =
            one_ray(volume, {method, "light.position=0,0,9000", "shadow_step=0.25",
                             "lighting.ambient=0", "transfer=[[0,1,1,1,0.01],[1,1,1,1,0.05]]"});
        // Here the ray's own 9 voxels glow, dimmed by all that is above the shadow's start.
        const float clear_voxels = 30.5f - scene.shadow_offset() - 20;
        const float light = std::pow(0.95f, 20.0f) * std::pow(0.99f, clear_voxels);
        CHECK(pixel(scene).r / opacity_of(9) == near(light, 0.004f));
    }
}

TEST_CASE("conventions: on a thin shell, pre-integration at step 2 beats plain samples at 0.5") {
    FOR_EACH_RENDERER;
    const Volume ball =
        field_volume({47, 45, 43}, glm::vec3(1), [](glm::vec3 p) { return glm::length(p); });
    const auto picture = [&](const char* step, const char* method) {
        return scene_of(
            ball, {"size=40,40", "transfer=[[16.8,1,1,1,0],[17,1,1,1,0.9],[17.2,1,1,1,0]]", step,
                   method});
    };
    const Image converged = render_reference(picture("step=0.02", "preintegration=off"));
    const float plain = psnr(render(picture("step=0.5", "preintegration=off")), converged);
    CHECK(psnr(render(picture("step=2", "preintegration=on")), converged) > plain + 6);
    CHECK(pixel(picture("step=2", "preintegration=on")) == near(middle_pixel(converged), 0.01f));
}

TEST_CASE("conventions: NaN, infinity and constants give finite pixels with default settings") {
    FOR_EACH_RENDERER;
    const float nan = std::nanf(""), infinity = std::numeric_limits<float>::infinity();
    for (const std::vector<float>& voxels : {std::vector<float>{nan, 1, 2, 3},
                                             {infinity, 1, 2, -infinity},
                                             {nan, nan, nan, nan},
                                             {7, 7, 7, 7}}) {
        for (const char* mode : {"mode=composite", "mode=mip", "mode=average", "mode=distance"}) {
            const glm::vec3 color =
                pixel(scene_of({Grid{{2, 1, 2}}, voxels}, {mode, "size=5,5", "lighting=on"}));
            CHECK(color == near(glm::vec3(0.6f), 0.6f));
        }
    }
}

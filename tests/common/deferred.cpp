#include <numeric>

#include "../../lessons/33_deferred_shading/light_swarm.cpp"
#include "base/random.hpp"
#include "deferred/blur.hpp"
#include "gl/headless.hpp"
#include "gl/shader_library.hpp"
#include "props/hall.hpp"
#include "props/lights.hpp"
#include "props/skyline.hpp"
#include "support/catch.hpp"

using namespace voxlab;

namespace {

Image blurred(const Image& image, float sigma) {
    const HeadlessContext context(Pipeline::core);
    ShaderLibrary shaders;
    Blur blur(GL_RGBA32F);
    Framebuffer result;
    const Texture source(image.size(), GL_RGBA32F, image.data());
    const Texture& spread = blur.apply(shaders.use_screen("lib/blur.frag"), source, sigma);
    draw_texture(result.frame(image.size()), spread);
    return result.frame().read();
}

glm::vec3 sum_of(const Image& image) {
    return std::accumulate(image.begin(), image.end(), glm::vec3(0));
}

/// Positive if the triangles are closed and counter-clockwise from outside.
float enclosed_volume(const std::vector<glm::vec3>& corners) {
    float volume = 0;
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        volume += glm::determinant(glm::mat3(corners[i], corners[i + 1], corners[i + 2])) / 6;
    }
    return volume;
}

}  // namespace

TEST_CASE("blur: it keeps energy, at the edges too, and when it is wider than the picture") {
    const int seed = GENERATE(range(0, 6));
    Random random(seed);
    Image image({random.whole(1, 23), random.whole(2, 17)});
    for (glm::vec3& pixel : image) pixel = random.chance(0.2f) ? random.vector(0, 9) : glm::vec3(0);
    image.at(0, 0) = {50, 20, 10};
    const float sigma = 0.4f + 2.0f * seed;
    INFO("seed " << seed);
    const Image result = blurred(image, sigma);
    CHECK(sum_of(result) == near(sum_of(image), 0.02f));
    CHECK(result.at(0, 0).r < 49);
}

TEST_CASE("blur: two passes turn one bright texel into the round Gaussian") {
    Image image({15, 11});
    image.at(6, 5) = glm::vec3(1);
    const Image result = blurred(image, 1);
    const float weights[] = {0.39905f, 0.24204f, 0.05401f, 0.00443f, 0};
    for (int y = -4; y <= 4; ++y) {
        for (int x = -4; x <= 4; ++x) {
            CHECK(result.at(6 + x, 5 + y).g == near(weights[glm::abs(x)] * weights[glm::abs(y)]));
        }
    }
}

TEST_CASE("light extents: the icosahedron is closed, faces outwards and just holds the unit ball") {
    const std::vector<glm::vec3> corners = icosahedron_round_unit_ball();
    REQUIRE(corners.size() == 60);
    glm::vec3 all_normals(0);
    for (std::size_t i = 0; i < corners.size(); i += 3) {
        const glm::vec3 normal =
            glm::normalize(glm::cross(corners[i + 1] - corners[i], corners[i + 2] - corners[i]));
        CHECK(glm::dot(normal, corners[i]) == near(1.0f));
        all_normals += normal;
    }
    CHECK(all_normals == near(glm::vec3(0)));
    CHECK(enclosed_volume(corners) == near(5.0541f, 1e-3f));
}

TEST_CASE("scenery: boxes and balls enclose their volumes") {
    Model box, ball;
    box.add_box({1, -2, 3}, {3, 1, 8}, {});
    ball.add_ball({1, 2, 3}, 2, 64, {});
    CHECK(enclosed_volume(box.positions) == near(30.0f, 1e-3f));
    CHECK(enclosed_volume(ball.positions) == near(33.51f, 0.2f));
}

TEST_CASE("scenery: every normal has length 1 and is on its triangle's counter-clockwise side") {
    for (const Model& model : {hall::model(), hall::glass(), skyline::model()}) {
        REQUIRE(model.normals.size() == model.positions.size());
        REQUIRE(model.paints.size() == model.positions.size());
        int wrong = 0;
        for (std::size_t i = 0; i < model.positions.size(); ++i) {
            const glm::vec3* corner = &model.positions[i / 3 * 3];
            const glm::vec3 face = glm::cross(corner[1] - corner[0], corner[2] - corner[0]);
            const bool has_area = glm::length(face) > 1e-4f * glm::distance(corner[0], corner[2]);
            const bool is_unit = glm::abs(glm::length(model.normals[i]) - 1) < 1e-4f;
            wrong += !is_unit ||
                     (has_area && glm::dot(face, model.normals[i]) < -0.5f * glm::length(face));
        }
        CHECK(wrong == 0);
    }
}

TEST_CASE("scenery: the lights move, and stay in the hall") {
    Random random(33);
    const glm::vec3 high(hall::half_width, hall::half_length,
                         hall::vault_base + hall::vault_radius);
    for (int index = 0; index < 1000; ++index) {
        const float seconds = random.number(0, 500);
        const glm::vec3 place = hall_light(index, seconds).position;
        CHECK(glm::clamp(place, glm::vec3(-high.x, -high.y, 0), high) == place);
        CHECK(place != hall_light(index, seconds + 1).position);
    }
}

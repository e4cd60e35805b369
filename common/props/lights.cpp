#include "props/lights.hpp"

#include "base/hash.hpp"
#include "props/hall.hpp"

namespace voxlab {
namespace {

/// Red at 0, green at a third, blue at two thirds, and red again at 1.
glm::vec3 rainbow(float hue) {
    const glm::vec3 from_peak = glm::abs(glm::fract(hue + glm::vec3(3, 2, 1) / 3.0f) - 0.5f);
    return glm::clamp(6.0f * from_peak - 1.0f, 0.13f, 1.0f);
}

}  // namespace

PointLight hall_light(int index, float seconds) {
    const auto random = [index](int which, float low = 0, float high = 1) {
        return glm::mix(low, high, random_at({index, which, 33}));
    };
    const float speed = random(0, 0.04f, 0.12f) * (random(1) < 0.5f ? -1.0f : 1.0f);
    const glm::vec2 round = on_circle(random(2) + speed * seconds);
    const float sway = on_circle(random(3) + 0.4f * speed * seconds).x;
    const float along = random(4, -1, 1) * (hall::half_length - 1.2f);

    glm::vec3 home(0, along, 0), offset(0);
    if (const int kind = index % 10; index % 50 == 49) {
        home = hall::ball_center;
        offset = 1.55f * glm::vec3(glm::sqrt(1 - 0.5f * sway * sway) * round, 0.7f * sway);
    } else if (kind < 3) {
        home = hall::column_foot(static_cast<int>(random(5) * hall::column_count));
        home.z = random(6, 1, hall::vault_base - 1);
        offset = {1.1f * round, 0.6f * sway};
    } else if (kind < 6) {
        home.x = random(5, -1, 1) * (hall::half_width - 1.2f);
        offset = {round, 0.6f + 0.15f * sway};
    } else if (kind < 8) {
        const glm::vec2 out =
            (hall::vault_radius - 0.7f) * on_circle(random(5, -0.04f, 0.54f) + 0.03f * sway);
        home += glm::vec3(out.x, 0, hall::vault_base);
        offset = {0, round.x, out.y};
    } else {
        const bool at_far_end = random(7) < 0.2f;
        home.x =
            at_far_end ? random(5, -5, 5) : (kind == 8 ? -1.0f : 1.0f) * (hall::half_width - 0.7f);
        if (at_far_end) home.y = hall::half_length - 1.3f;
        home.z = random(6, 1, hall::vault_base - 1);
        offset = {0, 0.6f * round};
    }
    // Neighbours get kindred hues. All hues in one place would only add up to grey.
    const float hue =
        0.9f + 0.045f * home.y + 0.05f * home.x - 0.03f * home.z + random(8, -0.13f, 0.13f);
    return {home + offset, rainbow(hue)};
}

}  // namespace voxlab

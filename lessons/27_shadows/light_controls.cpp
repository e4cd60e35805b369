#include "light_controls.hpp"

using namespace voxlab;

namespace {

/// The light's azimuth and elevation, in degrees, as seen from the volume's centre.
glm::vec2 light_angles(const Scene& scene) {
    const glm::vec3 to = scene.light.position - scene.grid().center();
    return glm::degrees(
        glm::vec2(std::atan2(to.y, to.x), std::atan2(to.z, std::hypot(to.x, to.y))));
}

void aim_light(Scene& scene, glm::vec2 degrees) {
    const glm::vec2 cosine = glm::cos(glm::radians(degrees));
    const glm::vec2 sine = glm::sin(glm::radians(degrees));
    const glm::vec3 center = scene.grid().center();
    const glm::vec3 direction(cosine.x * cosine.y, sine.x * cosine.y, sine.y);
    scene.light.position = center + glm::distance(scene.light.position, center) * direction;
}

/// The angles are not stored: they are another way to read and write `light.position`.
void add_angle(Settings& settings, Scene& scene, const char* name, int which, Range range,
               const char* help) {
    const auto get = [&scene, which] { return glm::vec3(light_angles(scene)[which]); };
    const auto set = [&scene, which](glm::vec3 to) {
        glm::vec2 angles = light_angles(scene);
        angles[which] = to.x;
        aim_light(scene, angles);
    };
    settings.add({.name = name, .help = help, .range = range, .get = get, .set = set});
}

}  // namespace

void add_light_angles(Settings& settings, Scene& scene) {
    add_angle(settings, scene, "light_azimuth", 0, {-180, 180}, "Degrees round the z axis, from x");
    add_angle(settings, scene, "light_elevation", 1, {-89, 89},
              "Degrees above the volume's centre");
}

void carry_light_round(Scene& scene, float degrees) {
    aim_light(scene, light_angles(scene) + glm::vec2(degrees, 0));
}

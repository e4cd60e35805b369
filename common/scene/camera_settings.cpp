#include "scene/camera_settings.hpp"

namespace voxlab {

void add_camera_settings(Settings& settings, Camera& camera, glm::dvec3 anchor) {
    const Range anywhere{.allowed = any_number};
    settings.add("camera.eye", camera.eye, anywhere, "Where the camera is")
        .offset_by(anchor)
        .hidden();
    settings.add("camera.target", camera.target, anywhere, "What it looks at")
        .offset_by(anchor)
        .hidden();
    settings.add("camera.up", camera.up, anywhere, "The direction that appears upright").hidden();
    settings.add("camera.fov", camera.fov, {0.01f, 179}, "The vertical angle of view, in degrees")
        .hidden();
    settings
        .add("camera.height", camera.height, {0, any_number.high},
             "World units from bottom to top of a parallel projection; 0 for perspective")
        .hidden();
}

}  // namespace voxlab

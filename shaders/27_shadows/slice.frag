// The light volume itself, on the plane through the camera's target that faces the eye.

#include "lib/ray.glsl"

in vec2 point;
out vec4 color;

uniform sampler3D light_volume;
uniform vec3 background;

void main() {
    Ray ray = ray_through(point);
    float t = dot(camera.to_target, camera.to_target) / dot(camera.to_target, ray.direction);
    vec3 position = ray.start + t * ray.heading;
    float light = textureLod(light_volume, position, 0.0).r;
    bool in_box = position == clamp(position, 0.0, 1.0);
    color = vec4(in_box ? mix(vec3(0.0), vec3(1.0, 0.93, 0.76), light) : background, 1.0);
}

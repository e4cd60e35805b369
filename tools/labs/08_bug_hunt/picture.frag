#include "lib/ray.glsl"
#include "lib/transfer.glsl"
#include "raycaster.glsl"

in vec2 point;
out vec4 color;

uniform mat4 world_to_lab;  // The lab's world has the first voxel at its origin.

vec4 classify(float value) {
    return transfer_at(value);
}

void main() {
    Ray ray = ray_through(point);
    color = vec4(cast_ray((world_to_lab * vec4(ray.origin, 1.0)).xyz, mat3(world_to_lab) * ray.direction), 1.0);
}

#include "4_slab.glsl"
#include "lib/ray.glsl"
#include "lib/volume.glsl"
#include "lib/window.glsl"

in vec2 point;
out vec4 color;

uniform float depth;  // of the slab's middle, from the eye
uniform float thickness;
uniform int count;

void main() {
    Ray ray = ray_through(point);
    float highest = slab_maximum(volume, ray.start + depth * ray.heading, thickness * ray.heading, count);
    color = vec4(vec3(windowed(mix(value_range.x, value_range.y, max(highest, 0.0)))), 1.0);
}

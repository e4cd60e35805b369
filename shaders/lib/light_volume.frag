// One layer of the light volume: a shadow ray from the middle of each cell (lesson 27).

#include "lib/classify_any.glsl"
#include "lib/shadow_ray.glsl"

in vec2 point;
out vec4 light;

uniform float height;  // of this layer, in texture coordinates

void main() {
    light = vec4(cast_towards_light((texture_to_world * vec4(point, height, 1.0)).xyz));
}

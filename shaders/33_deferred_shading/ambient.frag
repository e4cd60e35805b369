// The ambient light, which the lights are then added to.
#include "lib/g_buffer.glsl"
#include "lib/point_light.glsl"

in vec2 point;
out vec4 color;

void main() {
    if (is_background(point)) discard;
    color = vec4(ambient_on(surface_at(point)), 1.0);
}

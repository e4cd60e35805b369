// Lights the G-buffer with the sky and a weak lamp.
#include "lib/g_buffer.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D openness;
uniform float strength;

vec3 lit(Surface surface, float open) {
    float ambient = 0.72 + 0.12 * surface.normal.y;  // A little more comes from above.
    float lamp = 0.25 * max(dot(surface.normal, normalize(vec3(-0.5, 0.5, 0.7))), 0.0);
    return surface.color * (ambient * open + lamp);
}

void main() {
    if (is_background(point)) discard;
    Surface surface = surface_at(point);
    float open = pow(max(texture(openness, point).r, 1e-6), strength);
    color = vec4(lit(surface, open), 1.0);
}

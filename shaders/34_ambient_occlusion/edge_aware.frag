// A blur that stays on one surface.
#include "lib/blur.glsl"
#include "lib/g_buffer.glsl"

uniform float radius;

float likeness(vec2 here, vec2 there) {
    if (is_background(here) || is_background(there)) return float(is_background(here));
    Surface own = surface_at(here), other = surface_at(there);
    float off_plane = abs(dot(other.position - own.position, own.normal));
    float same_plane = 1.0 - smoothstep(0.0, 0.25 * radius, off_plane);
    return same_plane * smoothstep(0.3, 0.9, dot(own.normal, other.normal));
}

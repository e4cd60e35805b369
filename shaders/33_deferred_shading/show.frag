// For the exhibit: one of the G-buffer's contents.
#include "lib/g_buffer.glsl"

in vec2 point;
out vec4 color;

uniform int content;

void main() {
    if (is_background(point)) discard;
    Surface surface = surface_at(point);
    vec3 contents[] = vec3[](surface.position / vec3(14.0, 10.0, -28.0) + vec3(0.5, 0.4, 0.0),
                             0.5 + 0.5 * surface.normal, surface.color, vec3(surface.gloss),
                             vec3(0.0));  // Visits are counted from nothing.
    color = vec4(contents[content], 1.0);
}

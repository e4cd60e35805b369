// What one segment adds to its ray, for every value at its front (across) and at its back (up).

#include "lib/blend.glsl"
#include "lib/preintegration.glsl"

in vec2 point;
out vec4 color;

uniform vec2 shown_values;
uniform float thickness;

void main() {
    vec2 values = mix(shown_values.xx, shown_values.yy, point);
    vec4 segment = layer(mean_material(values.x, values.y, 0.0), thickness);
    color = vec4(sqrt(max(segment.rgb, 0.0)), 1.0);  // The root brings out the faint entries.
}

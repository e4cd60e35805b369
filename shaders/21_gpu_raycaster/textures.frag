// Shows the three textures that the march reads: a slice of each 3D one, and the transfer table.

#include "lib/gradient.glsl"
#include "lib/transfer.glsl"
#include "lib/volume.glsl"

in vec2 point;
out vec4 color;

uniform int pane;
uniform float slice;
uniform float stretch;  // the pane's aspect over the slice's
uniform vec2 window;

void main() {
    vec2 place = 0.5 + (point - 0.5) * max(vec2(stretch, 1.0 / stretch), 1.0) * vec2(1.25, -1.25);
    if (place != clamp(place, 0.0, 1.0)) discard;

    vec3 position = vec3(place, slice);
    if (pane == 0) {
        color = vec4(vec3((value_at(position) - window.x) / (window.y - window.x)), 1.0);
    } else if (pane == 1) {
        color = vec4(0.5 + 5.0 * gradient_at(position) / gradient_scale, 1.0);  // grey is flat
    } else {
        // Each entry is a column of its colour, as high as its opacity.
        vec4 entry = transfer_at(mix(value_range.x, value_range.y, place.x));
        color = vec4(entry.rgb * (1.0 - place.y < entry.a ? 1.0 : 0.2), 1.0);
    }
}

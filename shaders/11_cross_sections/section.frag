// Shows the volume's values on any polygon whose corners are in texture coordinates.

#include "lib/volume.glsl"
#include "lib/window.glsl"

in vec3 position;
out vec4 color;

uniform vec3 rim_color;
uniform float tint;       // 0 gives plain grey, 1 gives grey times rim_color
uniform bool hide_black;  // whether to see through what the window makes black

void main() {
    // How far inside the nearest wall of the box we are, in pixels. fwidth() is how much a number
    // changes from one pixel to the next.
    vec3 to_walls = (0.5 - abs(position - 0.5)) / max(fwidth(position), 1e-20);
    float inside = min(to_walls.x, min(to_walls.y, to_walls.z));
    if (inside < 0.0) discard;

    float grey = windowed(value_at(position));
    if (inside >= 2.0 && hide_black && grey == 0.0) discard;
    color = vec4(inside < 2.0 ? rim_color : grey * mix(vec3(1.0), rim_color, tint), 1.0);
}

#include "4_look_up.glsl"

in vec3 position;
out vec4 color;

uniform sampler2D slice;
uniform sampler1D palette;
uniform vec2 axes;  // the two that lie in the slice

void main() {
    color = look_up(slice, vec2(position[int(axes.x)], position[int(axes.y)]), palette);
}

// Shows one peeled layer as if it were opaque.

#include "lib/pixel.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D colors;

void main() {
    vec4 surface = pixel_of(colors, point);
    if (surface.a == 0.0) discard;
    color = surface / surface.a;
}

#include "lib/blend.glsl"
#include "lib/transfer.glsl"
#include "lib/volume.glsl"

in vec3 position;
out vec4 color;

uniform float thickness;

void main() {
    color = layer(transfer_at(value_at(position)), thickness);
}

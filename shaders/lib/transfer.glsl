// The transfer function, as a texture of one row (lesson 10).
#include "lib/table.glsl"

uniform sampler2D transfer;
uniform vec2 transfer_domain;

// A straight colour, and the opacity of a layer one smallest spacing thick.
vec4 transfer_at(float value) {
    return look_up(transfer, transfer_domain, value);
}

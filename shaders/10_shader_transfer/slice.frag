// Interpolates and classifies, in either order.

#include "lib/blend.glsl"
#include "lib/transfer.glsl"

in vec2 in_slice;
out vec4 color;

uniform sampler2D slice;  // in the data's own units
uniform float thickness;  // that the slice stands for, in smallest spacings

vec4 classify(float value) {
    return layer(transfer_at(value), thickness);
}

vec4 post_classified() {
    return classify(texture(slice, in_slice).r);
}

vec4 classify_texel(ivec2 texel) {
    return classify(texelFetch(slice, clamp(texel, ivec2(0), textureSize(slice, 0) - 1), 0).r);
}

// What lesson 07 did: give each voxel its colour, and let the linear filter mix the colours.
vec4 pre_classified() {
    vec2 place = in_slice * vec2(textureSize(slice, 0)) - 0.5;
    ivec2 low = ivec2(floor(place));
    vec2 part = fract(place);
    vec4 below = mix(classify_texel(low), classify_texel(low + ivec2(1, 0)), part.x);
    vec4 above = mix(classify_texel(low + ivec2(0, 1)), classify_texel(low + ivec2(1, 1)), part.x);
    return mix(below, above, part.y);
}

void main() {
#ifdef PRE_CLASSIFY
    color = pre_classified();
#else
    color = post_classified();
#endif
}

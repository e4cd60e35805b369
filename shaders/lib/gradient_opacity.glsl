// Fading a material where the volume is flat (lesson 16).
#include "lib/gradient.glsl"
#include "lib/table.glsl"

uniform sampler2D gradient_opacity;
uniform vec2 gradient_opacity_domain;

vec4 faded(vec4 material, vec3 position) {
#ifdef GRADIENT_OPACITY
    float magnitude = magnitude_of(gradient_at(position));
    material.a *= look_up(gradient_opacity, gradient_opacity_domain, magnitude).r;
#endif
    return material;
}

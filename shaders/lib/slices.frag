// One fragment of a slice through the 3D texture (lesson 12).

#include "lib/blend.glsl"
#include "lib/transfer.glsl"
#include "lib/volume.glsl"
#include "lib/window.glsl"

in vec3 position;
out vec4 color;

uniform mat4 texture_to_world;
uniform vec4 eye;  // a point (w = 1), or under a parallel projection the direction to it (w = 0)
uniform vec3 slice_normal;
uniform float slice_distance;  // in smallest spacings

// How far this pixel's line of sight travels from one slice to the next.
float thickness_here() {
    vec3 place = (texture_to_world * vec4(position, 1.0)).xyz;
    vec3 to_eye = normalize(eye.xyz - eye.w * place);
    return slice_distance / max(abs(dot(to_eye, slice_normal)), 1e-3);
}

void main() {
    float value = value_at(position);
#ifdef MODE_MIP
    color = vec4(vec3(windowed(value)), 1.0);
#else
    color = layer(transfer_at(value), thickness_here());
#endif
}

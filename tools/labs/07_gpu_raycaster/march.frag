#include "3_back_to_front.glsl"
#include "4_mida.glsl"
#include "lib/gradient.glsl"
#include "lib/phong.glsl"
#include "lib/samples.glsl"
#include "lib/transfer.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D entry_points, exit_points;
uniform float step_length;
uniform vec3 background;
uniform bool use_mida;

vec4 material_at(vec3 position) {
    vec4 material = transfer_at(value_at(position));
    vec3 to_eye = normalize(-camera.to_target);
    return vec4(lit(material.rgb, phong(gradient_at(position), to_eye, to_eye)), min(material.a, 0.999));
}

float intensity_at(vec3 position) {
    return textureLod(volume, position, 0.0).r;
}

float world_length(vec3 through) {
    return length(mat3(texture_to_world) * through);
}

float opacity_unit() {
    return smallest_spacing;
}

void main() {
    vec4 entry = texture(entry_points, point), exit = texture(exit_points, point);
    if (entry.a == 0.0 || exit.a == 0.0) discard;
    if (use_mida) {
        vec4 gathered = mida(entry.xyz, exit.xyz, int(ceil(world_length(exit.xyz - entry.xyz) / step_length)));
        color = vec4(gathered.rgb + (1.0 - gathered.a) * background, 1.0);
    } else {
        color = vec4(back_to_front(entry.xyz, exit.xyz, step_length, background), 1.0);
    }
}

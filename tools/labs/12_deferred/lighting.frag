#include "1_position.glsl"
#include "2_spot.glsl"
#include "4_outline.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D colors, normals, depths;
uniform mat4 view, inverse_projection;
uniform vec2 angles;
uniform float crease, gap, turn;

Surface surface_at(ivec2 pixel) {
    ivec2 size = textureSize(depths, 0);
    pixel = clamp(pixel, ivec2(0), size - 1);
    float depth = texelFetch(depths, pixel, 0).r;
    vec3 normal = depth < 1.0 ? texelFetch(normals, pixel, 0).xyz : vec3(0, 0, 1);
    return Surface(position_from_depth((vec2(pixel) + 0.5) / vec2(size), depth, inverse_projection), normal);
}

void main() {
    ivec2 pixel = ivec2(point * vec2(textureSize(depths, 0)));
    if (texelFetch(depths, pixel, 0).r == 1.0) discard;
    Surface surface = surface_at(pixel);

    const vec3 tints[3] = vec3[](vec3(1, 0.45, 0.12), vec3(0.15, 0.9, 0.55), vec3(0.3, 0.5, 1));
    vec3 light = vec3(0.3, 0.31, 0.37) + 0.12 * surface.normal.y;
    for (int i = 0; i < 3; ++i) {
        vec2 around = vec2(cos(turn + 2.094 * float(i)), sin(turn + 2.094 * float(i)));
        vec3 place = vec3(3.2 * around, 4.5), aim = normalize(vec3(1.5 * around, 0.0) - place);
        Spot spot = Spot((view * vec4(place, 1.0)).xyz, mat3(view) * aim, angles, 18.0 * tints[i]);
        light += spot_light(spot, surface.position, surface.normal);
    }
    color = vec4(texelFetch(colors, pixel, 0).rgb * light * (1.0 - outline(pixel, crease, gap)), 1.0);
}

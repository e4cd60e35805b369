// How open to its surroundings is this pixel's surface? 1 is fully open, and 0 is buried.
#include "lib/g_buffer.glsl"

in vec2 point;
out vec4 openness;

uniform mat4 projection;
uniform float radius;
uniform int probe_count;
uniform bool range_check;
uniform bool turn_probes;

// 1 if the picture shows a surface in front of `probe`, so that the probe is probably inside it.
float buried(vec3 probe) {
    vec4 clip = projection * vec4(probe, 1.0);
    vec2 there = clip.xy / clip.w / 2.0 + 0.5;
    if (clip.w <= 0.0 || there != clamp(there, 0.0, 1.0) || is_background(there)) return 0.0;

    float cover = surface_at(there).position.z - probe.z;  // The eye looks down -z.
    if (cover < 0.02 * radius) return 0.0;
    return range_check ? 1.0 - smoothstep(2.0 * radius, 4.0 * radius, cover) : 1.0;
}

// One of `count` points spread through the half ball above z = 0. They lie on a spiral, which each
// pixel in a block of 4 x 4 turns and stretches in its own way.
vec3 probe_offset(int index, int count) {
    const int order[] = int[](0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5);
    ivec2 cell = ivec2(gl_FragCoord.xy) % 4;
    float shift = turn_probes ? (float(order[4 * cell.y + cell.x]) + 0.5) / 16.0 : 0.5;

    float angle = 2.39996 * float(index) + 6.28319 * shift;  // the golden angle, and a whole turn
    float height = mix(0.15, 1.0, (float(index) + 0.5) / float(count));
    float reach = mix(0.15, 1.0, fract(0.75488 * float(index) + 7.0 * shift));
    vec2 sideways = sqrt(1.0 - height * height) * vec2(cos(angle), sin(angle));
    return radius * reach * vec3(sideways, height);
}

// Probes in opposite pairs fill a whole ball, of which a flat wall buries half.
float from_depth_alone(vec3 position) {
    int pairs = probe_count / 2;
    float sum = 0.0;
    for (int i = 0; i < pairs; ++i) {
        vec3 offset = probe_offset(i, pairs);
        sum += buried(position + offset) + buried(position - offset);
    }
    return min(2.0 - sum / float(pairs), 1.0);
}

// Probes fill only the half ball that stands on the surface, of which a flat wall buries none.
float with_normal(vec3 position, vec3 normal) {
    vec3 across = normalize(cross(normal, abs(normal.x) < 0.9 ? vec3(1, 0, 0) : vec3(0, 1, 0)));
    mat3 onto_surface = mat3(across, cross(normal, across), normal);
    float sum = 0.0;
    for (int i = 0; i < probe_count; ++i) {
        sum += buried(position + onto_surface * probe_offset(i, probe_count));
    }
    return 1.0 - sum / float(probe_count);
}

void main() {
    if (is_background(point)) discard;
    Surface surface = surface_at(point);
#ifdef USE_NORMALS
    openness = vec4(with_normal(surface.position, surface.normal));
#else
    openness = vec4(from_depth_alone(surface.position));
#endif
}

// A ray caster that leaves out the samples that cannot matter, and can count the rest.

#include "lib/clip.glsl"
#include "lib/ray_from_passes.glsl"
#include "lib/ray_function.glsl"
#include "lib/classify_any.glsl"
#include "lib/shade_phong.glsl"
#include "lib/jitter.glsl"
#include "lib/skipping.glsl"  // empty_segments(), from the distance map

out vec4 color;

const int never = 2000000000;
ivec2 useful = ivec2(0, never);  // the first segment that touches the proxy, and the first beyond
int samples = 0;

int advance(Ray ray, int segment) {
    if (segment >= first_segment) ++samples;  // The march has just sampled this one.
    int next = max(segment + 1, useful.x);
#ifdef SKIPPING
    next += empty_segments(ray, next);
#endif
    return next < useful.y ? next : never;
}

// The segments stay where the box put them. The proxy says only which of them to take.
void keep_to_proxy(inout Ray ray) {
    Ray inside = ray_from_passes(point);
#ifdef MISALIGNED
    ray.enter = max(ray.enter, inside.enter);  // the mistake
#endif
    vec2 ends = clamp((vec2(inside.enter, inside.exit) - ray.enter) / step_length, 0.0, 1e9);
    useful = ivec2(floor(ends.x), ceil(ends.y));
}

void main() {
    Ray ray = clipped(ray_through(point));
#ifdef JITTER
    ray.offset = jitter_at(point);
#endif
#ifdef PROXY
    keep_to_proxy(ray);
#endif

#ifdef COUNT
    // No ray ends on account of its green or blue, so they can carry the samples taken and the
    // segments that there are, from pass to pass and out to the program.
    begin_pass();
    float before = gathered.g;
    march(ray);
    color = vec4(gathered.r, before + float(samples), segment_count(ray, step_length), gathered.a);
#else
    color = cast_ray(ray);
#endif
}

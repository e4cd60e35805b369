// How much of the light gets through the volume to a place in the world (lesson 27).
#include "lib/blend.glsl"
#include "lib/clip.glsl"
#include "lib/light.glsl"
#include "lib/samples.glsl"
#ifdef ISOSURFACES
#include "lib/crossings.glsl"
#endif

uniform float shadow_step_length;
uniform float shadow_offset;  // a head start, so that a surface does not shade itself
uniform float dark_enough;

vec4 classify(Ray ray, Sample here);

// The fraction of the light that one segment lets through.
float transparency(Ray ray, Sample here) {
    float passed = 1.0;
#ifdef MODE_COMPOSITE
    passed = 1.0 - layer(classify(ray, here), here.thickness).a;
#endif
#ifdef ISOSURFACES
    ivec2 depths = ivec2(depth_of(value_along(ray, here.ends.x)), depth_of(value_along(ray, here.ends.y)));
    for (int i = 0; i < ISOSURFACES; ++i) {
        if ((i < depths.x) != (i < depths.y)) passed *= 1.0 - surface_colors[i].a;
    }
#endif
    return passed;
}

float cast_towards_light(vec3 place) {
    float to_light = max(distance(place, light_position), 1e-30);
    Ray ray = make_ray(place, (light_position - place) / to_light);
    ray.enter = shadow_offset;
    ray.exit = to_light;
    clip(ray);

    float light = 1.0;
    int count = segment_count(ray, shadow_step_length);
    for (int segment = 0; segment < count && light > dark_enough; ++segment) {
        light *= transparency(ray, sample_segment(ray, segment, shadow_step_length));
    }
    return light;
}

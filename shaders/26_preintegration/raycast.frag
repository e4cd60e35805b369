// A ray caster with two cures for wood grain: jitter, in main(), and pre-integration, in classify().

#include "lib/clip.glsl"
#include "lib/ray_function.glsl"
#include "lib/shade_phong.glsl"
#include "lib/advance_one.glsl"
#include "lib/gradient_opacity.glsl"
#include "lib/transfer.glsl"

#include "lib/jitter.glsl"          // jitter_at()
#include "lib/preintegration.glsl"  // mean_material()

out vec4 color;

vec4 classify(Ray ray, Sample here) {
#ifdef PREINTEGRATION
    float front = value_along(ray, here.ends.x);
    float back = value_along(ray, here.ends.y);
    vec4 material = mean_material(front, back, 0.0);  // The 0 is for 2D transfer functions.
#else
    vec4 material = transfer_at(here.value);
#endif
    return faded(material, here.position);
}

void main() {
    Ray ray = clipped(ray_through(point));
#ifdef JITTER
    ray.offset = jitter_at(point);  // in place of 0.5
#endif
    color = cast_ray(ray);
}

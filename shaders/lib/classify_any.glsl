// Classification with every feature that the scene asks for (lessons 10, 16, 22 and 26).
#include "lib/gradient_opacity.glsl"
#include "lib/preintegration.glsl"
#include "lib/samples.glsl"
#include "lib/transfer.glsl"
#include "lib/transfer_2d.glsl"
#ifdef TRANSFER_SEARCH_STEPS
#include "lib/transfer_rows.glsl"
#endif

vec4 classify(Ray ray, Sample here) {
#ifdef TRANSFER_2D
    float magnitude = magnitude_of(gradient_at(here.position));
    vec4 material = transfer_2d_at(here.value, magnitude);
#elif defined(TRANSFER_SEARCH_STEPS)
    vec4 material = material_by_rows(here.value);
#else
    float magnitude = 0.0;
    vec4 material = transfer_at(here.value);
#endif
#if defined(PREINTEGRATION) && defined(TRANSFER_SEARCH_STEPS)
    material = mean_material_by_rows(value_along(ray, here.ends.x), value_along(ray, here.ends.y));
#elif defined(PREINTEGRATION)
    material = mean_material(value_along(ray, here.ends.x), value_along(ray, here.ends.y), magnitude);
#endif
    return faded(material, here.position);
}

// Lesson 21's ray caster, with a classify() that looks at the gradient's magnitude too.

#include "lib/ray_from_passes.glsl"
#include "lib/ray_function.glsl"
#include "lib/shade_phong.glsl"
#include "lib/advance_one.glsl"

#include "lib/gradient_opacity.glsl"  // faded()
#include "lib/transfer.glsl"          // transfer_at()
#include "lib/transfer_2d.glsl"       // transfer_2d_at()

out vec4 color;

vec4 classify(Ray ray, Sample here) {
#ifdef TRANSFER_2D
    vec4 material = transfer_2d_at(here.value, magnitude_of(gradient_at(here.position)));
#else
    vec4 material = transfer_at(here.value);
#endif
    return faded(material, here.position);  // the separable form's second factor, if there is one
}

void main() {
    color = cast_ray(ray_from_passes(point));
}

// The third pass: one ray for each pixel, put together from the pieces in shaders/lib/.

#include "lib/ray_from_passes.glsl"  // where the ray starts and stops
#include "lib/ray_function.glsl"     // the march, and what becomes of its samples
#include "lib/classify_value.glsl"   // classify(): a sample's colour and opacity
#include "lib/shade_phong.glsl"      // shade(): that colour, lit
#include "lib/advance_one.glsl"      // advance(): which sample comes next

out vec4 color;

void main() {
    color = cast_ray(ray_from_passes(point));
}

// Any number of isosurfaces, alone or with the volume. With ISOSURFACES defined, the compositing
// ray function calls gather_surfaces(), of lib/isosurfaces.glsl, for every segment.

#include "lib/ray_from_passes.glsl"
#include "lib/ray_function.glsl"
#include "lib/classify_value.glsl"
#include "lib/shade_phong.glsl"
#include "lib/advance_one.glsl"

out vec4 color;

void main() {
    color = cast_ray(ray_from_passes(point));
}

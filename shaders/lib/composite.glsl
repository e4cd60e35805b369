// The ray function that composites front to back (lesson 15).
#include "lib/blend.glsl"
#include "lib/march.glsl"

// Supplied by the lesson, or by classify_value.glsl and shade_phong.glsl.
vec4 classify(Ray ray, Sample here);           // a straight colour and an opacity
vec3 shade(Ray ray, Sample here, vec3 color);  // that colour, lit

#ifdef ISOSURFACES
#include "lib/isosurfaces.glsl"
#endif

uniform float opaque_enough;

void gather_layer(Ray ray, Sample here) {
    vec4 material = classify(ray, here);
    if (material.a > 0.0) {
        material.rgb = shade(ray, here, material.rgb);
        gathered = over(gathered, layer(material, here.thickness));
    }
}

// Early termination.
bool finished() {
    return gathered.a > opaque_enough;
}

void visit(Ray ray, Sample here) {
#ifdef ISOSURFACES
    gather_surfaces(ray, here);
#endif
#ifdef MODE_COMPOSITE
    gather_layer(ray, here);
#endif
}

vec4 ray_result() {
    return gathered;
}

// A ray caster that marches only the part of each ray that the clip shapes keep.

#include "lib/ray_function.glsl"
#include "lib/classify_value.glsl"
#include "lib/advance_one.glsl"

#include "lib/clip.glsl"      // clip()
#include "lib/cut_face.glsl"  // cut_face, and cut_face_weight()
#include "lib/phong.glsl"

out vec4 color;

vec3 shade(Ray ray, Sample here, vec3 paint) {
#ifdef LIGHTING
    vec3 to_eye = -ray.direction;
    vec2 reflection = phong(gradient_at(here.position), to_eye, to_eye);
#ifdef CUT_FACES
    vec2 on_face = phong(cut_face.normal, to_eye, to_eye);
    reflection = mix(reflection, on_face, cut_face_weight(ray, here.t));
#endif
    paint = lit(paint, reflection);
#endif
    return paint;
}

void main() {
    Ray ray = ray_through(point);
    cut_face = clip(ray);  // This moves ray.enter and ray.exit.

    begin_pass();
#if defined(CUT_FACES) && defined(ISOSURFACES)
    // A ray that starts inside an isosurface never crosses into it, so give it a lid.
    if (first_segment == 0 && cut_face.t > 0.0 && ray.enter < ray.exit) {
        int depth = depth_of(value_along(ray, ray.enter));
        while (depth > 0) gather_surface(ray, --depth, ray.enter);
    }
#endif
    march(ray);
    color = end_pass();
}

// The finished ray caster: all the pieces of Part IV. The scene's #defines choose among them.

#include "lib/advance_in_runs.glsl"
#include "lib/classify_any.glsl"
#include "lib/jitter.glsl"
#include "lib/mesh_layers.glsl"
#include "lib/ray_function.glsl"
#include "lib/shade_any.glsl"

out vec4 color;

void main() {
    Ray ray = ray_through(point);
    cut_face = clip(ray);
#ifdef JITTER
    ray.offset = jitter_at(point);
#endif
#ifdef MESHES
    ray = up_to_layer(ray);
#endif

    begin_pass();
#if defined(CUT_FACES) && defined(ISOSURFACES)
    // A cut closes each isosurface that it goes through, the innermost in front.
    if (first_segment == 0 && cut_face.t > 0.0 && ray.enter == cut_face.t && ray.enter < ray.exit) {
        for (int i = depth_of(value_along(ray, ray.enter)) - 1; i >= 0; --i) gather_surface(ray, i, ray.enter);
    }
#endif
    march_in_runs(ray);
#ifdef MESHES
    gather_mesh_layer();
#endif
    color = end_pass();
}

// The exhibit's mistake: all of the volume is laid over the meshes.

#include "lib/clip.glsl"
#include "lib/mesh_layers.glsl"
#include "lib/classify_value.glsl"
#include "lib/shade_phong.glsl"
#include "lib/advance_one.glsl"

out vec4 color;

// Always false. RayCaster peels the meshes only for a shader that can read their distances.
uniform bool stop_at_depth;

void main() {
    Ray ray = clipped(ray_through(point));
    if (stop_at_depth) {
        ray = up_to_layer(ray);
    } else if (!is_first_layer) {
        ray.exit = ray.enter;  // The first pass has marched the whole ray.
    }

    begin_pass();
    march(ray);
    gather_mesh_layer();
    color = end_pass();
}

// One pass for each layer of the meshes: march up to the layer, then add the layer itself.

#include "lib/clip.glsl"
#include "lib/mesh_layers.glsl"
#include "lib/classify_value.glsl"
#include "lib/shade_phong.glsl"
#include "lib/advance_one.glsl"

out vec4 color;

void main() {
    Ray ray = up_to_layer(clipped(ray_through(point)));  // from the layer before to this one

    begin_pass();  // takes up what the passes before have gathered
    march(ray);
    gather_mesh_layer();
    color = end_pass();
}

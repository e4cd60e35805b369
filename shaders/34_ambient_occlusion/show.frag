// For the exhibit: the depth or the openness, in grey.
#include "lib/g_buffer.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D openness;
uniform float strength;
uniform vec2 depth_range;
uniform bool shows_depth;

void main() {
    if (is_background(point)) discard;
    Surface surface = surface_at(point);
    float open = pow(max(texture(openness, point).r, 1e-6), strength);
    float nearness = (depth_range.y + surface.position.z) / (depth_range.y - depth_range.x);
    color = vec4(vec3(shows_depth ? nearness : open), 1.0);
}

// One light's share of one pixel. The solid only chose the pixel; the G-buffer says what is there.
#include "lib/g_buffer.glsl"
#include "lib/point_light.glsl"

flat in vec4 light_place;
flat in vec3 light_color;
out vec4 color;

void main() {
    vec2 point = gl_FragCoord.xy / vec2(textureSize(positions, 0));
    PointLight light = PointLight(light_place.xyz, light_place.w, light_color);
    color = vec4(light_on(surface_at(point), light), 0.0);
}

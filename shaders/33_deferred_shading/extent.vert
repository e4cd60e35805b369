// Puts one copy of a solid round each light.
#include "lib/point_light.glsl"

layout(location = 0) in vec3 corner;
flat out vec4 light_place;  // "flat": the same all over a triangle
flat out vec3 light_color;

uniform mat4 projection;
uniform float size;  // At 1, the shape exactly encloses the light's range.

void main() {
    PointLight light = light_number(gl_InstanceID);
    light_place = vec4(light.position, light.reach);
    light_color = light.color;
    gl_Position = projection * vec4(light.position + size * light.reach * corner, 1.0);
}

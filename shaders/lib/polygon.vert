// Coloured polygons in world coordinates.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec4 straight_color;
out vec3 place;
flat out vec3 facing;
flat out vec4 paint;

uniform mat4 world_to_clip;

void main() {
    place = position;
    facing = normal;
    paint = straight_color;
    gl_Position = world_to_clip * vec4(position, 1.0);
}

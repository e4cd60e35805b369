// A mesh in world coordinates.

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
out vec3 place;
out vec3 facing;

uniform mat4 world_to_clip;

void main() {
    place = position;
    facing = normal;
    gl_Position = world_to_clip * vec4(position, 1.0);
}

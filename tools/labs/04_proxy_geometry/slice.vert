layout(location = 0) in vec3 corner;
layout(location = 1) in vec3 in_texture;
out vec3 position;

uniform mat4 world_to_clip;

void main() {
    position = in_texture;
    gl_Position = world_to_clip * vec4(corner, 1.0);
}

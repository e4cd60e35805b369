// Runs once for each corner of the quad.

layout(location = 0) in vec2 corner;
layout(location = 1) in vec2 corner_in_texture;
out vec2 in_texture;

uniform vec2 half_size;

void main() {
    in_texture = corner_in_texture;
    gl_Position = vec4(corner * half_size, 0.0, 1.0);
}

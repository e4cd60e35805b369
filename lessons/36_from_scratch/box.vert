#version 330 core
// All three passes draw the box. A corner of the unit cube is also its own texture coordinate.
layout(location = 0) in vec3 corner;
out vec3 position;

uniform mat4 box_to_clip;

void main() {
    position = corner;
    gl_Position = box_to_clip * vec4(corner, 1.0);
}

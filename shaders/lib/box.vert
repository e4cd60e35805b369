// Geometry given in the volume's texture coordinates, where its box is the cube from 0 to 1.

layout(location = 0) in vec3 corner;
out vec3 position;

uniform mat4 box_to_clip;

void main() {
    position = corner;
    gl_Position = box_to_clip * vec4(corner, 1.0);
}

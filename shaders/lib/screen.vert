// For fill_frame(): tells each pixel where it is, from (0, 0) at the frame's lower left to (1, 1).

layout(location = 0) in vec3 corner;
out vec2 point;

void main() {
    point = corner.xy / 2.0 + 0.5;
    gl_Position = vec4(corner, 1.0);
}

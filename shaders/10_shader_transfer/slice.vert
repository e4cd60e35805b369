// Puts the square from (0, 0) to (1, 1) where one slice belongs.

layout(location = 0) in vec3 corner;
out vec2 in_slice;

uniform mat4 slice_to_clip;

void main() {
    in_slice = corner.xy;
    gl_Position = slice_to_clip * vec4(corner, 1.0);
}

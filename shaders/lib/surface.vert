// Carries a painted mesh into view space, where the eye is at the origin and looks down -z.

layout(location = 0) in vec3 world_position;
layout(location = 1) in vec3 world_normal;
layout(location = 2) in vec4 vertex_paint;
out vec3 position;
out vec3 normal;
out vec4 paint;

uniform mat4 view;
uniform mat4 projection;

void main() {
    position = (view * vec4(world_position, 1.0)).xyz;
    normal = mat3(view) * world_normal;
    paint = vertex_paint;
    gl_Position = projection * vec4(position, 1.0);
}

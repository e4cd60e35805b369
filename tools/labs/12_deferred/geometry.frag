// The geometry pass: no position is kept, only the depth.

in vec3 place;
in vec3 facing;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 normal;

uniform mat4 view;

void main() {
    color = vec4(0.85);
    normal = vec4(normalize(mat3(view) * facing), 0.0);
}

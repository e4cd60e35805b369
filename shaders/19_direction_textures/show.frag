// Reads both ends of this pixel's ray, and shows one thing about it.

in vec2 point;
out vec4 color;

uniform sampler2D entry_points;
uniform sampler2D exit_points;
uniform mat3 texture_to_world;  // for directions
uniform float diagonal;         // the longest way through the box
uniform int view;

void main() {
    vec4 entry = texture(entry_points, point);
    vec4 exit = texture(exit_points, point);
    if (exit.a == 0.0) discard;  // The ray misses the box.

    vec3 through = texture_to_world * (exit.xyz - entry.xyz);
    float ray_length = length(through);
    vec3 direction = through / max(ray_length, 1e-30);

    // A direction's components run from -1 to 1, and a colour's from 0 to 1.
    vec3 views[] = vec3[](entry.xyz, exit.xyz, 0.5 + 0.5 * direction, vec3(ray_length / diagonal));
    color = vec4(views[view], 1.0);
}

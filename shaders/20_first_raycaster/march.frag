// A whole ray caster. It runs once for each pixel.
in vec2 point;
out vec4 color;

uniform sampler2D entry_points, exit_points;
uniform sampler3D volume;
uniform sampler2D transfer;
uniform vec2 to_table;          // scale and offset, from a texel of the volume to the table
uniform mat3 texture_to_world;  // for directions
uniform float step_length, smallest_spacing;  // both in world units
uniform float stop;                           // how much of each ray to march, from 0 to 1

void main() {
    vec4 entry = texture(entry_points, point);
    vec4 exit = texture(exit_points, point);
    if (entry.a == 0.0 || exit.a == 0.0) discard;  // no ray here

    vec3 through = exit.xyz - entry.xyz;
    float ray_length = length(texture_to_world * through);
    float end = stop * ray_length;
    int count = int(ceil(end / step_length));

    color = vec4(0.0);
    for (int i = 0; i < count; ++i) {
        float start = float(i) * step_length;
        float span = clamp(end - start, 0.0, step_length);  // The last segment is shorter.
        vec3 position = entry.xyz + through * (start + span / 2.0) / ray_length;

        float value = texture(volume, position).r;
        vec4 material = texture(transfer, vec2(value * to_table.x + to_table.y, 0.5));

        float clear = max(1.0 - material.a, 1e-30);  // pow(0, 0) is undefined.
        float opacity = 1.0 - pow(clear, span / smallest_spacing);
        color += (1.0 - color.a) * opacity * vec4(material.rgb, 1.0);  // front to back
    }
}

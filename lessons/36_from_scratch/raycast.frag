#version 330 core
// Pass 3: one ray for each pixel. Positions are texture coordinates, and lengths are in voxels.
#ifdef GL_ES  // Phones and browsers must be told the precision.
precision highp float;
precision highp sampler2D;
precision highp sampler3D;
#endif

out vec4 color;

uniform sampler3D volume;
uniform sampler2D entry_points, exit_points;
uniform vec3 box_size;
uniform vec3 background;
uniform float step_length;
uniform int stage;

float value_at(vec3 position) {
    return textureLod(volume, position, 0.0).r;
}

// 0 up to `low`, 1 from `high` on, and a straight line between them.
float ramp(float value, float low, float high) {
    return clamp((value - low) / (high - low), 0.0, 1.0);
}

// The transfer function: red, green, blue, and the opacity of a layer one voxel thick.
vec4 classify(float value) {
    const vec4 air = vec4(0.45, 0.70, 1.00, 0.0);
    const vec4 skin = vec4(0.45, 0.70, 1.00, 0.15);
    const vec4 flesh = vec4(0.85, 0.10, 0.08, 0.0);
    const vec4 blood = vec4(0.90, 0.20, 0.12, 0.2);
    const vec4 bone = vec4(1.00, 0.97, 0.85, 0.7);

    if (value < 500.0) return mix(air, skin, ramp(value, 100.0, 500.0));
    if (value < 1000.0) return mix(skin, air, ramp(value, 500.0, 900.0));
    if (value < 1300.0) return mix(flesh, blood, ramp(value, 1100.0, 1300.0));
    return mix(blood, bone, ramp(value, 1300.0, 1700.0));
}

// Central differences, one voxel to each side.
vec3 gradient_at(vec3 position) {
    vec3 x = vec3(1.0, 0.0, 0.0) / box_size;
    vec3 y = vec3(0.0, 1.0, 0.0) / box_size;
    vec3 z = vec3(0.0, 0.0, 1.0) / box_size;
    return 0.5 * vec3(value_at(position + x) - value_at(position - x),
                      value_at(position + y) - value_at(position - y),
                      value_at(position + z) - value_at(position - z));
}

// Phong lighting, with the light at the eye.
vec3 shade(vec3 material, vec3 gradient, vec3 to_eye) {
    if (length(gradient) < 0.01) return material;  // There is no surface here, so no normal.
    vec3 normal = normalize(gradient);
    float diffuse = abs(dot(normal, to_eye));
    float specular = pow(max(dot(reflect(-to_eye, normal), to_eye), 0.0), 24.0);
    return material * (0.3 + 0.7 * diffuse) + 0.25 * specular;
}

vec3 march(vec3 entry, vec3 exit, bool lit) {
    vec3 through = (exit - entry) * box_size;
    float ray_length = length(through);
    int count = int(ceil(ray_length / step_length));

    vec4 accumulated = vec4(0.0);
    for (int i = 0; i < count; ++i) {
        float start = float(i) * step_length;
        float span = min(step_length, ray_length - start);  // The last segment is shorter.
        vec3 position = mix(entry, exit, (start + span / 2.0) / ray_length);

        vec4 material = classify(value_at(position));
        if (material.a == 0.0) continue;
        if (lit) material.rgb = shade(material.rgb, gradient_at(position), -through / ray_length);

        float alpha = 1.0 - pow(max(1.0 - material.a, 1e-30), span);  // opacity correction
        accumulated += (1.0 - accumulated.a) * alpha * vec4(material.rgb, 1.0);  // front to back
        if (accumulated.a > 0.998) break;  // early ray termination
    }
    return accumulated.rgb + (1.0 - accumulated.a) * background;
}

// The value, in grey, at the point where the ray crosses the plane x = 0.5.
vec3 slice(vec3 entry, vec3 exit) {
    if ((entry.x < 0.5) == (exit.x < 0.5)) return background;
    vec3 position = mix(entry, exit, (0.5 - entry.x) / (exit.x - entry.x));
    return vec3(value_at(position) / 2500.0);
}

void main() {
    vec3 entry = texelFetch(entry_points, ivec2(gl_FragCoord.xy), 0).xyz;
    vec3 exit = texelFetch(exit_points, ivec2(gl_FragCoord.xy), 0).xyz;

    if (stage == 1) color = vec4(entry, 1.0);
    else if (stage == 2) color = vec4(exit, 1.0);
    else if (stage == 3) color = vec4(slice(entry, exit), 1.0);
    else color = vec4(march(entry, exit, stage == 5), 1.0);  // 4 is unlit, and 5 is lit.
}

// Lab 08: a whole ray caster. It has six faults, and each takes a line or two to mend.
#include "lab.glsl"

// The volume's value at a place in the world. Voxel (i, j, k) has its centre at (i, j, k) * spacing.
float value_at(vec3 place) {
    vec3 voxel = place / spacing;
    // BEGIN SOLUTION
    return textureLod(volume, (voxel + 0.5) / vec3(textureSize(volume, 0)), 0.0).r;
    // FAULT: return textureLod(volume, voxel / vec3(textureSize(volume, 0)), 0.0).r;
    // END SOLUTION
}

vec3 gradient_at(vec3 place) {
    vec3 rise;
    for (int axis = 0; axis < 3; ++axis) {
        vec3 reach = vec3(0.0);
        reach[axis] = spacing[axis];
        rise[axis] = value_at(place + reach) - value_at(place - reach);
    }
    // BEGIN SOLUTION
    return rise / (2.0 * spacing);
    // FAULT: return rise / 2.0;
    // END SOLUTION
}

// Where a ray enters the region that is to be drawn, and where it leaves.
vec2 span_in_region(vec3 origin, vec3 direction) {
    vec3 rate = mix(direction, vec3(1e-20), equal(direction, vec3(0.0)));
    vec3 at_min = (region_min - origin) / rate, at_max = (region_max - origin) / rate;
    vec3 enters = min(at_min, at_max), exits = max(at_min, at_max);
    // BEGIN SOLUTION
    float enter = max(max(enters.x, enters.y), max(enters.z, 0.0));
    // FAULT: float enter = max(max(enters.x, enters.y), enters.z);
    // END SOLUTION
    return vec2(enter, min(min(exits.x, exits.y), exits.z));
}

vec3 shade(vec3 color, vec3 place, vec3 direction) {
    vec3 gradient = gradient_at(place);
    float facing = length(gradient) > 0.0 ? abs(dot(normalize(gradient), direction)) : 1.0;
    return color * (0.25 + 0.75 * facing);
}

// The colour of the pixel whose ray starts at `origin`. `direction` has length 1.
vec3 cast_ray(vec3 origin, vec3 direction) {
    vec2 span = span_in_region(origin, direction);
    if (span.x >= span.y) return background;

    float unit = min(min(spacing.x, spacing.y), spacing.z);
    float stride = step_in_voxels * unit;
    int count = int(ceil((span.y - span.x) / stride));

    vec4 gathered = vec4(0.0);
    // BEGIN SOLUTION
    float highest = -3e38;
    // FAULT: float highest = 0.0;
    // END SOLUTION
    for (int i = 0; i < count; ++i) {
        float start = span.x + float(i) * stride;
        float segment = min(stride, span.y - start);
        vec3 place = origin + (start + segment / 2.0) * direction;
        float value = value_at(place);
        highest = max(highest, value);

        vec4 material = classify(value);
        if (is_lit) material.rgb = shade(material.rgb, place, direction);
        // BEGIN SOLUTION
        float opacity = 1.0 - pow(max(1.0 - material.a, 1e-30), segment / unit);
        // FAULT: float opacity = material.a;
        // END SOLUTION
        gathered += (1.0 - gathered.a) * opacity * vec4(material.rgb, 1.0);
    }
    if (is_mip) return vec3((highest - window.x) / (window.y - window.x));
    // BEGIN SOLUTION
    return gathered.rgb + (1.0 - gathered.a) * background;
    // FAULT: return mix(background, gathered.rgb, gathered.a);
    // END SOLUTION
}

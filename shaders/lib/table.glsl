// Looking up a table whose first and last entries stand for the two ends of `domain` (lesson 10).

// Those entries lie at the centres of the end texels, half a texel in from 0 and 1.
float table_coordinate(float x, vec2 domain, int entries) {
    float fraction = clamp((x - domain.x) / (domain.y - domain.x), 0.0, 1.0);
    return (fraction * float(entries - 1) + 0.5) / float(entries);
}

vec4 look_up(sampler2D table, vec2 domain, float x) {
    return textureLod(table, vec2(table_coordinate(x, domain, textureSize(table, 0).x), 0.5), 0.0);
}

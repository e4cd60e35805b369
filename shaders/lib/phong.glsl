// Two-sided Phong lighting with the gradient as the normal (lesson 16).
#include "lib/magnitude.glsl"

struct Lighting {
    float ambient;
    float diffuse;
    float specular;
    float shininess;
};
uniform Lighting lighting;

// How much of a light a surface scatters (x), and how much it mirrors towards the eye (y).
vec2 phong(vec3 gradient, vec3 to_light, vec3 to_eye) {
    float steepness = magnitude_of(gradient);
    if (steepness == 0.0) return vec2(1.0, 0.0);
    vec3 normal = gradient / steepness;
    float mirrored = max(dot(reflect(-to_light, normal), to_eye), 1e-30);
    return vec2(abs(dot(normal, to_light)), pow(mirrored, lighting.shininess));
}

vec3 lit(vec3 color, vec2 reflection) {
    return color * (lighting.ambient + lighting.diffuse * reflection.x) +
           lighting.specular * reflection.y;
}

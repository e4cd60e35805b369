// A ray caster in which a sample is lit only by the light that gets to it.

#include "lib/ray_function.glsl"
#include "lib/advance_one.glsl"
#include "lib/classify_any.glsl"
#include "lib/jitter.glsl"
#include "lib/phong.glsl"
#include "lib/shadows.glsl"

out vec4 color;

uniform vec3 absorbed;  // the share of each colour's loss that is final; the rest is scattered on

vec3 shade(Ray ray, Sample here, vec3 material) {
    float direct = light_reaching(ray, here);
    vec3 light = pow(vec3(direct), absorbed);
#ifdef LIGHTING
    vec3 to_light = direction_to_light(ray, here.t);
    vec2 reflection = phong(gradient_at(here.position), to_light, -ray.direction);
    return material * (lighting.ambient + lighting.diffuse * reflection.x * light) +
           lighting.specular * reflection.y * direct;
#else
    return material * mix(vec3(lighting.ambient), vec3(1.0), light);
#endif
}

void main() {
    Ray ray = clipped(ray_through(point));
#ifdef JITTER
    ray.offset = jitter_at(point);
#endif
    color = cast_ray(ray);
}

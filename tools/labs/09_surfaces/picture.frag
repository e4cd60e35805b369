#include "1_gaussian.glsl"
#include "2_secant.glsl"
#include "3_cone.glsl"
#include "4_illustration.glsl"
#include "lib/blend.glsl"
#include "lib/clip.glsl"
#include "lib/gradient.glsl"
#include "lib/samples.glsl"

in vec2 point;
out vec4 color;

uniform float step_length, threshold;
uniform vec3 background, apex, axis, to_light;
uniform vec2 cone_size;  // its angle and its height
uniform vec2 widget_center, widget_radii;
uniform float widget_angle, steepest;
uniform int rounds;

Ray ray;

float field(float t) {
    return value_along(ray, t);
}

vec3 shaded(vec3 base, float t) {
    return illustrate(base, gradient_at(ray.start + t * ray.heading), to_light, -ray.direction);
}

void main() {
    ray = clipped(ray_through(point));
    vec2 in_cone = span_in_cone(ray.origin, ray.direction, apex, axis, cone_size.x, cone_size.y);

    // The casing is drawn inside the cone only, and the steel everywhere.
    vec4 gathered = vec4(0.0);
    vec2 values = vec2(field(ray.enter));
    for (int i = 0; i < segment_count(ray, step_length) && gathered.a < 1.0; ++i) {
        Sample here = sample_segment(ray, i, step_length);
        values = vec2(values.y, field(here.ends.y));
        if ((values.x >= threshold) != (values.y >= threshold)) {
            float t = secant_hit(here.ends, values, threshold, rounds);
            gathered = over(gathered, vec4(shaded(vec3(0.9), t), 1.0));
        }
        vec2 place = vec2((here.value - value_range.x) / (value_range.y - value_range.x), length(gradient_at(here.position)) / steepest);
        float weight = gaussian_weight(place, widget_center, widget_radii, widget_angle);
        float kept = max(min(here.ends.y, in_cone.y) - max(here.ends.x, in_cone.x), 0.0) / smallest_spacing;
        gathered = over(gathered, layer(vec4(shaded(vec3(0.1, 0.9, 1.0), here.t), 0.4 * weight), kept));
    }
    color = over(gathered, vec4(background, 1.0));
}

// One opaque isosurface: walk along the ray until a segment's two ends lie on different sides.

#include "lib/crossings.glsl"  // refine_crossing()
#include "lib/gradient.glsl"
#include "lib/phong.glsl"
#include "lib/ray_from_passes.glsl"

in vec2 point;
out vec4 color;

uniform float step_length;
uniform vec3 background;

vec3 surface_color(Ray ray, float t) {
    vec3 paint = surface_colors[0].rgb;
#ifdef LIGHTING
    vec3 normal = gradient_at(ray.start + t * ray.heading);
    paint = lit(paint, phong(normal, -ray.direction, -ray.direction));
#endif
    return paint;
}

void main() {
    Ray ray = ray_from_passes(point);
    float wanted = surface_values[0];
    vec2 values = vec2(value_along(ray, ray.enter));  // at a segment's front and at its back

    color = vec4(background, 1.0);
    for (int segment = 0; segment < segment_count(ray, step_length); ++segment) {
        Sample here = sample_segment(ray, segment, step_length);
        values = vec2(values.y, value_along(ray, here.ends.y));
        if ((values.x >= wanted) != (values.y >= wanted)) {
            float t = halvings > 0 ? refine_crossing(ray, here.ends, values, wanted) : here.t;
            color.rgb = surface_color(ray, t);
            break;
        }
    }
}

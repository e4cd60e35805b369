// One layer of depth peeling: the nearest surface that is behind the layer before (lesson 25).

#include "lib/clip.glsl"
#include "lib/light.glsl"
#include "lib/phong.glsl"
#include "lib/pixel.glsl"

in vec3 place;
in vec3 facing;
layout(location = 0) out vec4 color;
layout(location = 1) out vec4 distance_along_ray;

uniform vec4 material;
uniform bool is_clipped;  // A mesh made from the volume is cut as the volume is.
uniform vec2 picture_size;
uniform bool has_layer_before;
uniform sampler2D colors_before;
uniform sampler2D distances_before;

void main() {
    vec2 point = gl_FragCoord.xy / picture_size;
    Ray ray = ray_through(point);
    float t = dot(place - ray.origin, ray.direction);

    bool peeled = t <= pixel_of(distances_before, point).r;
    bool hidden = pixel_of(colors_before, point).a == 1.0;
    if (has_layer_before && (peeled || hidden)) discard;

    Face face;
    keep_clip_shapes(ray, face);
    if (is_clipped && (t < ray.enter || t > ray.exit)) discard;

    vec3 shaded = material.rgb;
#ifdef LIGHTING
    shaded = lit(shaded, phong(facing, direction_to_light(ray, t), -ray.direction));
#endif
    color = vec4(shaded, 1.0) * material.a;
    distance_along_ray = vec4(t);
}

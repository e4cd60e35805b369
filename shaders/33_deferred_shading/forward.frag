// Forward shading: every fragment asks every light.
#include "lib/make_surface.glsl"
#include "lib/point_light.glsl"

in vec3 position;
in vec3 normal;
in vec4 paint;
out vec4 color;

void main() {
    Surface surface = make_surface(position, normal, paint);
    vec3 sum = ambient_on(surface);
    for (int i = 0; i < light_count(); ++i) sum += light_on(surface, light_number(i));
    color = vec4(sum, 1.0);
}

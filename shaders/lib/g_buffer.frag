// Lights nothing, and only writes down what is here (lesson 33).
#include "lib/make_surface.glsl"

in vec3 position;
in vec3 normal;
in vec4 paint;
layout(location = 0) out vec4 stored_position;
layout(location = 1) out vec4 stored_normal;
layout(location = 2) out vec4 stored_paint;

void main() {
    Surface surface = make_surface(position, normal, paint);
    stored_position = vec4(surface.position, 1.0);  // The 1 says that something is here.
    stored_normal = vec4(surface.normal, 0.0);
    stored_paint = vec4(surface.color, surface.gloss);
}

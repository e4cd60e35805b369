// The plain Gaussian blur, in which only distance counts.
#include "lib/blur.glsl"

float likeness(vec2 here, vec2 there) {
    return 1.0;
}

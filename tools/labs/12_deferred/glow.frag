// Blurs what is brighter than `threshold` along one direction.
#include "3_blur.glsl"

in vec2 point;
out vec4 color;

uniform sampler2D picture;
uniform vec2 texel;
uniform float threshold;

vec3 fetch(vec2 place) {
    return max(textureLod(picture, place, 0.0).rgb - threshold, 0.0);
}

void main() {
    color = vec4(blur(point, texel, 0.2042, vec4(0.1802, 0.1238, 0.0663, 0.0276)), 1.0);
}

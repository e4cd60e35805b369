// Picks the light that is to be spread, and shrinks it: one texel for each block of pixels.

out vec4 color;

uniform sampler2D scene;
uniform int shrink;
uniform float threshold;
uniform float bloom;  // How much of each is wanted.
uniform float glow;

vec3 over_threshold(vec3 light) {
    float brightness = max(light.r, max(light.g, light.b));
    return brightness > threshold ? light * (brightness - threshold) / brightness : vec3(0.0);
}

vec3 selected(ivec2 pixel) {
    vec4 light = texelFetch(scene, pixel, 0);  // Its alpha is the mark.
    return bloom * over_threshold(light.rgb) + glow * light.a * light.rgb;
}

void main() {
    ivec2 corner = shrink * ivec2(gl_FragCoord.xy);
    ivec2 last = textureSize(scene, 0) - 1;
    vec3 sum = vec3(0.0);
    for (int y = 0; y < shrink; ++y) {
        for (int x = 0; x < shrink; ++x) sum += selected(min(corner + ivec2(x, y), last));
    }
    color = vec4(sum / float(shrink * shrink), 1.0);
}

// Adds the halo to the scene.

in vec2 point;
out vec4 color;

uniform sampler2D scene;
uniform sampler2D narrow;
uniform sampler2D wide;
uniform int shrink;
uniform float haze;

void main() {
    // The small textures were rounded up to whole blocks, and so reach a little past the scene.
    vec2 small = point * vec2(textureSize(scene, 0)) / vec2(shrink * textureSize(narrow, 0));
    vec3 sharp = texture(scene, point).rgb;
    vec3 halo = mix(texture(narrow, small).rgb, texture(wide, small).rgb, haze);
    color = vec4(sharp + halo, 1.0);
}

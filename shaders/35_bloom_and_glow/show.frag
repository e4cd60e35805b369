// For the exhibit: the scene with no halo, or the blocks that were selected from it.

in vec2 point;
out vec4 color;

uniform sampler2D scene;
uniform sampler2D selected;
uniform int shrink;
uniform bool shows_selected;

void main() {
    ivec2 block = ivec2(point * vec2(textureSize(scene, 0))) / shrink;
    vec4 light = shows_selected ? texelFetch(selected, block, 0) : texture(scene, point);
    color = vec4(light.rgb, 1.0);
}

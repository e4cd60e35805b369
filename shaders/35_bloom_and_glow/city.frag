// The light that a surface sends, and in alpha whether it is marked to glow.

in vec4 paint;
out vec4 color;

uniform float exposure;

void main() {
    color = vec4(exposure * paint.rgb, paint.a);
}

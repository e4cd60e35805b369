// Imitates a depth buffer of few bits, which no driver offers, by rounding each fragment's depth.

flat in vec4 paint;
out vec4 color;

uniform float largest;  // 2^bits - 1

void main() {
    color = paint;
    gl_FragDepth = round(gl_FragCoord.z * largest) / largest;
}

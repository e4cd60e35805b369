// A bright speck, to show where a light is.

flat in vec3 light_color;
out vec4 color;

void main() {
    color = vec4(0.55 + light_color, 1.0);
}

// For the exhibit: in place of its light, each visit adds one level of blue, and more of the rest.

out vec4 color;

void main() {
    color = vec4(10.0, 4.0, 1.0, 0.0) / 255.0;
}

// Paints each point of the box with its own place in it (lesson 19).

in vec3 position;
out vec4 color;

void main() {
    color = vec4(position, 1.0);
}

#version 330 core
// Passes 1 and 2: a fragment's colour is its position in the box.
#ifdef GL_ES  // Phones and browsers must be told the precision.
precision highp float;
#endif

in vec3 position;
out vec4 color;

void main() {
    color = vec4(position, 1.0);
}

// Runs once for each fragment. Edit it while the lesson runs, and save.

in vec2 in_texture;
out vec4 color;

uniform sampler2D letter;
uniform float twist;  // in radians, at the middle
uniform bool show_coordinates;

void main() {
    // Rotate the texture coordinate around the centre: most at the centre, not at all at the edge.
    vec2 offset = in_texture - 0.5;
    float angle = twist * max(1.0 - 2.0 * length(offset), 0.0);
    vec2 place = 0.5 + mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * offset;

    color = texture(letter, place);
    if (show_coordinates) color = vec4(place, 0.0, 1.0);
}

// Lesson 19's box.frag, for a shape that a ray may enter and leave many times (lesson 28).

in vec3 position;
out vec4 color;

uniform bool is_entry;

void main() {
    // If the nearest face is turned away, the ray starts inside the shape, and has no entry.
    color = vec4(position, is_entry && !gl_FrontFacing ? 0.0 : 1.0);

    // Where a front and a back face meet, let the back one win: that can only lengthen the ray.
    float nudge = gl_FrontFacing ? 0.0 : is_entry ? -3e-7 : 3e-7;
    gl_FragDepth = max(gl_FragCoord.z, 1e-6) + nudge;
}

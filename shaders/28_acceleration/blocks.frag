// Shows the proxy in the colours of the entry texture, with each way of facing in its own shade.

in vec3 position;
out vec4 color;

void main() {
    vec3 normal = abs(normalize(cross(dFdx(position), dFdy(position))));
    color = vec4(mix(position, vec3(1.0), 0.3) * dot(normal, vec3(0.6, 0.85, 1.1)), 1.0);
}

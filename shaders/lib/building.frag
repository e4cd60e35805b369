// The building of lessons 31 and 32, with a lamp in each room. The light depends only on the place
// and the normal, so a polygon looks the same however it has been cut up.

in vec3 place;
flat in vec3 facing;
flat in vec4 paint;
out vec4 color;

uniform vec3 room_size;
uniform vec2 extent;
uniform sampler2D floor_shade;
uniform float brightness;

// Boards 0.2 wide and 1.6 long, each of a shade of its own.
float floorboards(vec2 point) {
    float row = floor(point.y / 0.2 + 0.37);
    float board = floor(point.x / 1.6 + row * 0.382 + 0.11);
    return 0.9 + 0.14 * fract(row * 0.618 + board * 0.414 + 0.05);
}

void main() {
    vec3 normal = gl_FrontFacing ? facing : -facing;
    vec2 before = place.xy + 0.001 * normal.xy;  // Just off the surface, on the side that is seen.
    vec3 in_room = vec3(mod(before, room_size.xy), place.z);

    vec3 to_lamp = vec3(0.5, 0.5, 0.75) * room_size - in_room;
    float direct = max(dot(normal, normalize(to_lamp)), 0.0) / (1.0 + 0.09 * dot(to_lamp, to_lamp));
    float scattered = 0.62 + dot(normal, vec3(0.05, -0.04, 0.05));

    // Less of the scattered light reaches into the room's corners, and under its furniture.
    vec3 gaps = min(in_room, room_size - in_room) + 2.0 * abs(normal);
    vec3 open = mix(vec3(0.76), vec3(1.0), smoothstep(-0.3, 0.8, gaps));
    vec3 light = scattered * open.x * open.y * open.z + direct * vec3(0.66, 0.61, 0.52);
    if (place.z < 0.035) light *= textureLod(floor_shade, place.xy / extent, 0.0).r;
    if (place.z < 0.005 && normal.z > 0.5) light *= floorboards(place.xy);

    if (before != clamp(before, vec2(0.0), extent)) light = vec3(scattered);  // out of doors
    if (paint.a < 1.0) light = vec3(0.9);  // Glass is lit from both sides.
    color = vec4(brightness * light * paint.rgb, 1.0) * paint.a;
}

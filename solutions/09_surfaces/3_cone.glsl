// Task 3: a cone as the region of interest.
// The part of a ray that is inside a solid cone, as (enter, exit), with enter no less than 0. For a
// miss, any pair whose first is not below its second. The cone opens from `apex` along `axis` to a
// flat base at `height`, and its side is `angle` radians from the axis, less than a right angle.
// `direction` and `axis` have length 1. The ray is never exactly parallel to the side or the base.
vec2 span_in_cone(vec3 origin, vec3 direction, vec3 apex, vec3 axis, float angle, float height) {
    // BEGIN SOLUTION
    vec3 offset = origin - apex;
    float start = dot(offset, axis), climb = dot(direction, axis);
    vec2 crossings = (vec2(0.0, height) - start) / climb;
    vec2 span = vec2(max(min(crossings.x, crossings.y), 0.0), max(crossings.x, crossings.y));

    // a t^2 + 2 b t + c is positive inside the cone, and inside its mirror image behind the apex.
    float squared_cosine = cos(angle) * cos(angle);
    float a = climb * climb - squared_cosine;
    float b = start * climb - squared_cosine * dot(offset, direction);
    float c = start * start - squared_cosine * dot(offset, offset);
    float discriminant = b * b - a * c;
    if (discriminant < 0.0 && a < 0.0) return vec2(0.0);
    float root = sqrt(max(discriminant, 0.0));
    float rising = (-b + root) / a, falling = (-b - root) / a;

    // A shallow ray goes in and out. A steep one meets the real cone once: it enters if it climbs.
    if (a < 0.0 || climb > 0.0) span.x = max(span.x, rising);
    if (a < 0.0 || climb < 0.0) span.y = min(span.y, falling);
    return span;
    // STARTER: return vec2(0.0, 1e30);
    // END SOLUTION
}

// The mean material of a whole segment, from running sums of the transfer function (lesson 26).
#include "lib/table_2d.glsl"

// Of (r, g, b, 1) times the extinction. A 1D transfer function has one row of them.
uniform sampler2D running_sums;
uniform vec4 extinction_below;  // beyond the table's two ends
uniform vec4 extinction_above;

// The one material that absorbs and glows as a segment does whose value runs from front to back.
vec4 mean_material(float front, float back, float magnitude) {
    // Over less than one entry, the difference of two sums would be mostly rounding.
    float entry = (table_values.y - table_values.x) / float(textureSize(running_sums, 0).x - 1);
    float width = max(abs(back - front), max(entry, 1e-6 * abs(front)));
    float low = (front + back - width) / 2.0;
    float high = (front + back + width) / 2.0;

    vec4 sum = look_up_2d(running_sums, high, magnitude) - look_up_2d(running_sums, low, magnitude);
    vec4 mean = sum * (entry / width);
    mean += extinction_below * clamp((table_values.x - low) / width, 0.0, 1.0);
    mean += extinction_above * clamp((high - table_values.y) / width, 0.0, 1.0);
    return mean.a > 0.0 ? vec4(mean.rgb / mean.a, 1.0 - exp(-mean.a)) : vec4(0.0);
}

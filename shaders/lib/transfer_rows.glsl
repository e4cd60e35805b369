// The transfer function from its own rows, where they lie too close for a table to tell them apart.
// It takes TRANSFER_SEARCH_STEPS halvings to find one.

uniform sampler2D transfer_rows;
uniform int transfer_row_count;

// A row is three texels: its value, its material, and the integral of the extinction up to it.
vec4 part_of_row(int row, int part) {
    row = clamp(row, 0, transfer_row_count - 1);
    return texelFetch(transfer_rows, ivec2(3 * (row & 255) + part, row >> 8), 0);
}

// The last row that is not above `value`, or -1.
int row_below(float value) {
    int row = -1;
    for (int i = TRANSFER_SEARCH_STEPS - 1; i >= 0; --i) {
        int further = row + (1 << i);
        row = further < transfer_row_count && part_of_row(further, 0).x <= value ? further : row;
    }
    return row;
}

vec4 material_after(int row, float value) {
    float from = part_of_row(row, 0).x;
    float to = part_of_row(row + 1, 0).x;
    vec4 first = part_of_row(row, 1);
    return first + (to > from ? (value - from) / (to - from) : 0.0) * (part_of_row(row + 1, 1) - first);
}

vec4 material_by_rows(float value) {
    return material_after(row_below(value), value);
}

vec4 extinction_after(int row, float value) {
    vec4 material = material_after(row, value);
    return -log(1.0 - min(material.a, 0.9999)) * vec4(material.rgb, 1.0);
}

// Between two values that have no row between them, by Gauss's three-point rule.
vec4 mean_after(int row, float low, float high) {
    float middle = low + 0.5 * (high - low);
    float reach = 0.3872983 * (high - low);
    vec4 sides = extinction_after(row, middle - reach) + extinction_after(row, middle + reach);
    return (8.0 * extinction_after(row, middle) + 5.0 * sides) / 18.0;
}

// As mean_material() of preintegration.glsl.
vec4 mean_material_by_rows(float front, float back) {
    float low = min(front, back);
    float high = max(front, back);
    int first = row_below(low);
    int last = row_below(high);
    float first_end = first == last ? high : part_of_row(first + 1, 0).x;
    vec4 mean = mean_after(first, low, first_end);
    if (first != last) {
        float last_start = part_of_row(last, 0).x;
        vec4 between = part_of_row(last, 2) - part_of_row(first + 1, 2);
        vec4 ends = (first_end - low) * mean + (high - last_start) * mean_after(last, last_start, high);
        mean = (between + ends) / (high - low);
    }
    return mean.a > 0.0 ? vec4(mean.rgb / mean.a, 1.0 - exp(-mean.a)) : vec4(0.0);
}

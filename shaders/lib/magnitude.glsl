// A gradient's length. Values near 1e30 or 1e-20 have squares that no float can hold.

float magnitude_of(vec3 gradient) {
#ifdef EXTREME_GRADIENTS
    float largest = max(max(abs(gradient.x), abs(gradient.y)), max(abs(gradient.z), 1e-37));
    return largest * length(gradient / largest);
#else
    return length(gradient);
#endif
}

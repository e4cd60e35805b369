// Task 1: a Gaussian widget.
// How strongly a widget applies at `place`, which is a value and a gradient magnitude, each scaled
// to run from 0 to 1. It is exp(-r^2 / 2), where r is the distance from `center`, measured along the
// widget's own two axes in units of `radii`. Those axes are the plane's, turned counter-clockwise by
// `angle` radians.
float gaussian_weight(vec2 place, vec2 center, vec2 radii, float angle) {
    // TODO: your code here.
    return 0.0;
}

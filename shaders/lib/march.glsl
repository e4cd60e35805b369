// The one loop of every GPU ray caster from lesson 21 on.
#include "lib/samples.glsl"

uniform float step_length;  // in world units

// A very long ray is marched in several passes. This one is to do these segments.
uniform int first_segment;
uniform int end_segment;

// All that the ray function has made of the samples so far.
vec4 gathered = vec4(0.0);

// Supplied by the ray function.
void visit(Ray ray, Sample here);  // takes one more sample into `gathered`
bool finished();                   // whether more samples would change nothing

// Supplied by the lesson, or by advance_one.glsl: which segment to sample after this one.
int advance(Ray ray, int segment);

void march(Ray ray) {
    int end = min(segment_count(ray, step_length), end_segment);
    int segment = advance(ray, first_segment - 1);
    while (segment < end && !finished()) {
        visit(ray, sample_segment(ray, segment, step_length));
        segment = advance(ray, segment);
    }
}

#include "rays/trace.hpp"

#include "rays/layers.hpp"
#include "rays/projections.hpp"

namespace voxlab {

namespace {

void follow_compositing(RayTrace& trace, float opaque_enough, const LayerOf& layer_of) {
    for (RayTrace::Step& step : trace.steps) step.layer = layer_of(step.sample);
    const glm::vec4 whole = gather_layers(
        trace.steps, opaque_enough, [](const RayTrace::Step& step) { return step.layer; },
        [&](glm::vec4 so_far) { trace.steps[trace.used++].gathered = so_far; });
    for (int i = trace.used; i < std::ssize(trace.steps); ++i) trace.steps[i].gathered = whole;
}

/// The grey that each step would give if the ray stopped there.
void follow_projection(RayTrace& trace, const Scene& scene) {
    const Interval window = scene.window.of(scene.mode);
    float highest = std::numeric_limits<float>::lowest();

    for (RayTrace::Step& step : trace.steps) {
        const Sample& sample = step.sample;
        if (scene.mode == Mode::distance) {
            if (trace.hit && sample.t >= trace.hit->t) step.gathered = {trace.pixel, 1};
            if (!trace.hit || sample.t <= trace.hit->t) ++trace.used;
            continue;
        }
        highest = glm::max(highest, sample.value);
        const float number = scene.mode == Mode::mip ? highest : step.average;
        step.gathered = {glm::vec3(window.clamped_fraction(number)), 1};
        ++trace.used;
    }
}

}  // namespace

RayTrace trace_ray(const Scene& scene, const RaySamples& samples, float opaque_enough,
                   const LayerOf& layer_of) {
    RayTrace trace{.ray = samples.ray(),
                   .span = samples.span(),
                   .pixel = scene.background,
                   .maximum = maximum_sample(samples),
                   .average = average_value(samples),
                   .hit = first_hit(samples, scene.threshold)};
    double sum = 0, thickness = 0;
    for (const Sample& sample : samples) {
        sum += sample.value * sample.thickness;
        thickness += sample.thickness;
        trace.steps.push_back({sample, static_cast<float>(sum / thickness)});
    }

    const ReferenceRenderer reference(scene, LightReaching::For::one_ray);
    if (!scene.composites()) {
        trace.pixel = project(scene, scene.mode, samples);
        follow_projection(trace, scene);
    } else if (!trace.steps.empty()) {
        const CutFace cut(scene, samples);
        follow_compositing(trace, opaque_enough, [&](const Sample& sample) {
            return layer_of ? layer_of(sample) : reference.layer_of(samples, sample, cut);
        });
        trace.pixel = over(trace.steps.back().gathered, scene.background);
    }
    return trace;
}

RayTrace trace_pixel(const Scene& scene, glm::ivec2 pixel, float opaque_enough) {
    const ReferenceRenderer reference(scene, LightReaching::For::one_ray);
    return trace_ray(scene, reference.samples_of(pixel), opaque_enough);
}

std::optional<Sample> decisive_sample(const Scene& scene, const RayTrace& trace) {
    if (scene.mode == Mode::distance) return trace.hit;
    if (!scene.composites()) return trace.maximum;

    std::optional<Sample> decisive;
    float largest_share = 0, before = 0;
    for (const RayTrace::Step& step : trace.steps) {
        if (step.gathered.a - before > largest_share) {
            largest_share = step.gathered.a - before;
            decisive = step.sample;
        }
        before = step.gathered.a;
    }
    return decisive;
}

}  // namespace voxlab

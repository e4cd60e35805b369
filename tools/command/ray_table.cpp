#include "ray_table.hpp"

#include "base/text.hpp"
#include "image/blend.hpp"
#include "rays/trace.hpp"
#include "settings/settings.hpp"

namespace voxlab {

namespace {

/// Returns it as an Image counts, from the lower left.
glm::ivec2 parse_pixel(const std::string& text, glm::ivec2 size) {
    const std::vector<std::string> numbers = split(text, ", ");
    try {
        if (numbers.size() != 2) fail("write it as X,Y");
        const glm::ivec2 pixel(parse_number<int>(numbers[0]), parse_number<int>(numbers[1]));
        if (pixel != glm::clamp(pixel, glm::ivec2(0), size - 1)) {
            fail("the picture's pixels are 0,0 to {},{}", size.x - 1, size.y - 1);
        }
        return {pixel.x, size.y - 1 - pixel.y};
    } catch (const Error& error) {
        throw UsageError(fmt::format("--ray {:.40}: {}", text, error.what()));
    }
}

std::string events_at(const RayTrace& trace, int index) {
    const float t = trace.steps[index].sample.t;
    std::vector<std::string> events;
    if (trace.maximum && trace.maximum->t == t) events.emplace_back("maximum");
    if (trace.hit && trace.hit->t == t) events.emplace_back("first_hit");
    if (index + 1 == trace.used && trace.used < std::ssize(trace.steps))
        events.emplace_back("early_end");
    return join(events, " ");
}

}  // namespace

std::string ray_table(const Scene& scene, const std::string& pixel) {
    const RayTrace trace = trace_pixel(scene, parse_pixel(pixel, scene.size));
    const RaySamples samples(scene, trace.ray);
    const Classifier classify(scene);
    const glm::dvec3 anchor = scene.grid().anchor;
    std::string table =
        "sample,t,x,y,z,value,average,opacity,layer_alpha,red,green,blue,alpha,used,event\n";
    for (int i = 0; i < std::ssize(trace.steps); ++i) {
        const RayTrace::Step& step = trace.steps[i];
        const glm::vec3 place = trace.ray.at(step.sample.t),
                        color = over(step.gathered, scene.background);
        table += fmt::format("{},{},{},{},{},{},{},{},{},{},{},{},{},{:d},{}\n", i, step.sample.t,
                             number_text(place.x, anchor.x), number_text(place.y, anchor.y),
                             number_text(place.z, anchor.z), step.sample.value, step.average,
                             classify(samples, step.sample).a, step.layer.a, color.r, color.g,
                             color.b, step.gathered.a, i < trace.used, events_at(trace, i));
    }
    return table;
}

}  // namespace voxlab

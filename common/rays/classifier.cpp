#include "rays/classifier.hpp"

#include "transfer/preintegration.hpp"

namespace voxlab {

std::vector<float> material_kinks(const Scene& scene) {
    std::vector<float> kinks;
    if (scene.transfer_2d.widgets.empty()) {
        for (const auto& point : scene.transfer.points) kinks.push_back(point.value);
    }
    for (const Widget& widget : scene.transfer_2d.widgets) {
        for (const float at : {-Widget::fringe, 0.0f, 0.4f, 0.5f, 0.6f, 1.0f, 1 + Widget::fringe}) {
            kinks.push_back(widget.values.at(at));
        }
    }
    std::ranges::sort(kinks);
    return kinks;
}

Classifier::Classifier(const Scene& scene)
    : scene_(scene), gradients_(*scene.volume), kinks_(material_kinks(scene)) {}

glm::vec4 Classifier::operator()(const RaySamples& samples, const Sample& sample) const {
    const auto steepness = [&] { return magnitude_of(gradients_.at(sample.position)); };
    if (!scene_.preintegration) return of_value(sample.value, steepness);

    const float magnitude = has_widgets() ? steepness() : 0;
    const Interval values{samples.value_at(sample.segment.enter),
                          samples.value_at(sample.segment.exit)};
    const auto material_of = [&](float value) { return material(value, magnitude); };
    return faded(mean_material(values, kinks_, material_of), steepness);
}

}  // namespace voxlab

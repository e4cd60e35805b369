#include "transfer/boundaries.hpp"

#include "volume/histogram.hpp"

namespace voxlab {

TypicalValues guess_materials(const Volume& volume) {
    const Interval range = volume.usual_range();
    Histogram histogram = make_histogram(volume, 4096);
    const float first_split = histogram.best_split();
    const float background = histogram.percentile(0.5f, {range.low, first_split});

    for (int bin = 0; bin < std::ssize(histogram.counts); ++bin) {
        if (histogram.value_of(bin) < first_split) histogram.counts[bin] = 0;
    }
    const float second_split = std::max(histogram.best_split(), first_split);
    const float light = histogram.percentile(0.5f, {first_split, second_split});
    const float dense = histogram.percentile(0.5f, {second_split, range.high});

    // Even a constant volume gets three values that differ.
    const float gap = std::max({range.width() / 100, std::abs(light) * 1e-6f,
                                range.width() > 0 ? 0 : 1e-4f * std::max(std::abs(light), 1.0f)});
    return {std::min(background, light - gap), light, std::max(dense, light + gap)};
}

Transfer2d suggest_widgets(const TypicalValues& materials, const JointHistogram& histogram) {
    using enum Widget::Shape;
    const Interval outer{materials.background, materials.light};
    const Interval inner{materials.light, materials.dense};
    const Interval both{materials.background, materials.dense};

    // One scanner blurs every boundary alike, so an arch's height goes with its width.
    const float steepness = histogram.typical_magnitude(materials.outer()) / outer.width();
    const auto on_top_of = [&](Interval arch, glm::vec4 color) {
        const float height = steepness * arch.width();
        return Widget{
            rectangle, {arch.at(0.25f), arch.at(0.75f)}, {0.7f * height, 1.15f * height}, color};
    };
    const auto voxels_in = [&](const Widget& widget) {
        return histogram.count_in(widget.values, widget.magnitudes);
    };
    const Widget skin{
        triangle, outer, {0, 1.25f * steepness * outer.width()}, {0.45f, 0.68f, 1, 0.2f}};
    const Widget contact = on_top_of(inner, {0.25f, 0.84f, 0.62f, 0.7f});
    const Widget bare = on_top_of(both, {1, 0.66f, 0.2f, 0.9f});
    // A real third arch has a hollow under it, and room there for the other two.
    const float top = steepness * both.width();
    const float under =
        histogram.count_in({both.at(0.45f), both.at(0.55f)}, {0.45f * top, 0.65f * top});
    const bool apart =
        bare.magnitudes.low > std::max(skin.magnitudes.high, contact.magnitudes.high);
    if (apart && 20 * under < voxels_in(bare) && 20 * voxels_in(contact) > voxels_in(bare)) {
        return {{skin, contact, bare}};
    }

    // A narrow widget, so that its fringe stays clear of the light material.
    const float floor = 0.3f * histogram.typical_magnitude(materials.inner());
    const Widget core{rectangle,
                      {inner.at(0.4f), inner.at(1.6f)},
                      {floor, histogram.magnitudes.high},
                      {0.97f, 0.9f, 0.76f, 0.8f}};
    Widget tall_skin = skin;  // Nothing lies above it now, and real surfaces vary in steepness.
    tall_skin.magnitudes.high *= 1.6f;
    tall_skin.color.a *= 1.6f;
    return {{tall_skin, core}};
}

}  // namespace voxlab

#include "transfer/suggest.hpp"

#include "transfer/opacity.hpp"
#include "volume/histogram.hpp"
#include "volume/survey.hpp"

namespace voxlab {
namespace {

/// A CT scan in Hounsfield units has much air near -1000, much tissue near 0, and some bone.
bool looks_like_ct(const Histogram& histogram) {
    float air = 0, tissue = 0, all = 0;
    for (int bin = 0; bin < std::ssize(histogram.counts); ++bin) {
        const float value = histogram.value_of(bin);
        if (value > -1100 && value < -900) air += histogram.counts[bin];
        if (value > -150 && value < 150) tissue += histogram.counts[bin];
        all += histogram.counts[bin];
    }
    return air > 0.05f * all && tissue > 0.03f * all && air + tissue > 0.5f * all &&
           histogram.range.high > 500;
}

/// The values between which the averages along the volume's three axes lie.
Interval range_of_averages(const Volume& volume, float background) {
    const glm::ivec3 size = volume.size();
    const Interval usual = volume.usual_range();
    constexpr int lines = 24;
    float highest = background;
    for (int axis = 0; axis < 3; ++axis) {
        const int across = (axis + 1) % 3, up = (axis + 2) % 3;
        for (int line = 0; line < lines * lines; ++line) {
            const glm::ivec2 place(line % lines, line / lines);
            glm::ivec3 voxel(0);
            voxel[across] = static_cast<int>((place.x + 0.5f) / lines * size[across]);
            voxel[up] = static_cast<int>((place.y + 0.5f) / lines * size[up]);
            double sum = 0;
            for (; voxel[axis] < size[axis]; ++voxel[axis])
                sum += std::clamp(volume.at(voxel), usual.low, usual.high);
            highest = std::max(highest, static_cast<float>(sum / size[axis]));
        }
    }
    return {background, highest};
}

Suggestion suggest_for_ct(const Volume& volume) {
    return {.transfer = {{{-1000, {0.85f, 0.55f, 0.42f, 0}},
                          {-500, {0.85f, 0.55f, 0.42f, 0}},
                          {-200, {0.85f, 0.55f, 0.42f, 0.012f}},
                          {0, {0.70f, 0.25f, 0.18f, 0.002f}},
                          {160, {0.62f, 0.16f, 0.10f, 0.002f}},
                          {330, {0.82f, 0.66f, 0.48f, 0.25f}},
                          {800, {0.98f, 0.93f, 0.82f, 0.6f}},
                          {2000, {1, 1, 1, 0.9f}}}},
            .window = {-300, std::min(volume.range().high, 2000.0f)},
            .average_window = range_of_averages(volume, -1000),
            .threshold = 300};
}

/// Every label is opaque, however small its number. The one at the box's faces is the background.
Suggestion suggest_for_labels(const Volume& volume, const std::vector<float>& labels) {
    const std::vector<float> faces = values_at_faces(volume);
    const float background =
        std::ranges::count(labels, 0) > 0 && faces.front() == 0 && labels.size() > 2
            ? 0
            : faces[faces.size() / 2];
    const auto above = std::ranges::upper_bound(labels, background),
               below = std::ranges::lower_bound(labels, background);
    Suggestion suggestion{.window = volume.range(),
                          .average_window = range_of_averages(volume, volume.range().low)};
    std::vector<TransferFunction::Point>& rows = suggestion.transfer.points;
    const glm::vec3 first = labels.size() == 2 ? glm::vec3(0.96f, 0.8f, 0.6f)
                                               : glm::vec3(0.85f, 0.45f, 0.28f),
                    last(1, 0.95f, 0.85f);
    if (below != labels.begin()) {
        const Interval edge{background, *(below - 1)};
        rows = {{edge.at(0.7f), {first, 0.9f}}, {edge.at(0.3f), {first, 0}}};
        suggestion.threshold = edge.at(0.5f);
    }
    if (above != labels.end()) {
        const Interval edge{background, *above};
        rows.insert(rows.end(), {{edge.at(0.3f), {first, 0}}, {edge.at(0.7f), {first, 0.9f}}});
        if (*above < labels.back()) rows.push_back({labels.back(), {last, 0.9f}});
        suggestion.threshold = edge.at(0.5f);
    }
    return suggestion;
}

/// Otsu's split parts the object from its background. Show the object from its faint edge in dark
/// red to its densest parts in white, so that it has a shape even when unlit.
Suggestion suggest_by_split(const Volume& volume, const Histogram& histogram) {
    const float split = histogram.best_split();
    const Interval dark{volume.usual_range().low, split}, bright{split, volume.usual_range().high};

    // In a light microscope, the object is darker than what lies round it.
    std::vector<float> faces = values_at_faces(volume);
    std::erase_if(faces, [&](float value) { return value < dark.low || value > bright.high; });
    const bool on_bright = !faces.empty() && faces[faces.size() / 4] > split;
    const Interval object = on_bright ? dark : bright;

    const float background = histogram.percentile(0.5f, on_bright ? bright : dark);
    const float typical = histogram.percentile(0.5f, object);
    const float densest = histogram.percentile(on_bright ? 0.005f : 0.995f, object);
    const float edge = Interval{background, split}.at(0.6f);
    TransferFunction transfer{{{edge, {0.45f, 0.12f, 0.08f, 0}},
                               {split, {0.72f, 0.32f, 0.18f, 0.06f}},
                               {typical, {0.96f, 0.74f, 0.52f, 0.25f}}}};
    if (densest != typical) transfer.points.push_back({densest, {1, 1, 0.95f, 0.6f}});
    if (on_bright) std::ranges::reverse(transfer.points);

    const float black = on_bright ? densest : background;
    return {.transfer = transfer,
            .window = {black, histogram.percentile(0.9999f, bright)},
            .average_window = range_of_averages(volume, black),
            .threshold = split};
}

/// Many voxels far above the data are a fill value, and must not hide it.
void hide_fill(Suggestion& suggestion, const Volume& volume) {
    const Interval usual = volume.usual_range();
    if (usual.high == volume.range().high || share_above(volume, usual.high) < 0.005f) return;
    std::vector<TransferFunction::Point>& rows = suggestion.transfer.points;
    const glm::vec4 densest = suggestion.transfer(usual.high);
    const float end = std::max(usual.high, rows.back().value);
    rows.insert(rows.end(), {{end + 0.01f * usual.width(), densest},
                             {end + 0.1f * usual.width(), {glm::vec3(densest), 0}}});

    const float steepest = usual.width() / volume.grid().smallest_spacing();
    suggestion.gradient_opacity = {{{0.4f * steepest, 1}, {0.5f * steepest, 0}}};
}

/// A ray meets few voxels in a sheet, so each must count for more. One slice is a plain picture.
void suit_to_sheet(Suggestion& suggestion, const Grid& grid, int axis) {
    const float thickness = grid.extent()[axis] / grid.smallest_spacing();
    const Interval window = suggestion.window;
    if (grid.size[axis] == 1)
        suggestion.transfer = {{{window.low, {0, 0, 0, 0.3f}}, {window.high, {1, 1, 1, 0.3f}}}};
    for (auto& row : suggestion.transfer.points)
        row.result.a = corrected_opacity(row.result.a, std::max(12 / thickness, 1.0f));
}

}  // namespace

Suggestion suggest_for(const Volume& volume) {
    const Interval range = volume.range();
    if (range.width() == 0) {
        const Interval window{range.low - std::max(1.0f, std::abs(range.low)), range.low};
        return {{{{range.low, {1, 1, 1, 0.02f}}}}, window, window, range.low};
    }
    const Histogram histogram = make_histogram(volume, 4096);
    std::vector<float> labels = labels_of(volume);
    const bool is_ct = looks_like_ct(histogram);
    if (labels.size() <= 16) {  // Then only a value that is absurdly far off counts as unusual.
        std::erase_if(labels, [&](float label) {
            return label < volume.usual_range().low || label > volume.usual_range().high;
        });
    }
    Suggestion suggestion = is_ct               ? suggest_for_ct(volume)
                            : labels.size() > 1 ? suggest_for_labels(volume, labels)
                                                : suggest_by_split(volume, histogram);
    if (const std::optional<int> axis = thin_axis(volume.grid()))
        suit_to_sheet(suggestion, volume.grid(), *axis);
    if (is_ct || labels.size() <= 16) hide_fill(suggestion, volume);
    return suggestion;
}

}  // namespace voxlab
